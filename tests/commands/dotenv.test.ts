import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readConfig } from '@raiders/server/ops/config';
import { expect, test } from 'vitest';
import { ROOT } from '../support/storage.ts';
import { scratchFolder } from './support.ts';

function read(contents, environment = {}) {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, contents);
  return readConfig(environment, file);
}

const PLAIN = 'PORT=8080\nPUBLIC_URL=https://game.example.org\n';

test.each([
  ['nothing unusual', PLAIN],
  ['CRLF', PLAIN.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\uFEFF${PLAIN}`],
  ['UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
  ['quotes and spaces', `PORT = "8080"\nexport PUBLIC_URL='https://game.example.org' `],
  ['comments', `# PORT=1\n${PLAIN.replace('8080', '8080 # mine')}`],
  ['empty values', `${PLAIN}HOST=\nDATABASE_URL=""\n`],
  ['a trailing slash', PLAIN.replace('.org', '.org/')],
])('.env is read the same with %s', (_, contents) => {
  const publicUrl = 'https://game.example.org';
  expect(read(contents)).toEqual({ ...readConfig({}), port: 8080, publicUrl });
});

test('the environment wins, unless its value is empty', () => {
  expect(read(PLAIN, { PORT: '9090', PUBLIC_URL: '' })).toMatchObject({
    port: 9090,
    publicUrl: 'https://game.example.org',
  });
});

test('.env.example gives the defaults', () => {
  expect(read(readFileSync(join(ROOT, '.env.example')))).toEqual(readConfig({}));
});
