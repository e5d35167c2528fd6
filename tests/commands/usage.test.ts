import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort } from '../support/programs.ts';
import { ROOT } from '../support/storage.ts';
import { mistake, scratchFolder, succeed } from './support.ts';

test('--help and --version answer even when a setting is bad', async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(await succeed({ PORT: 'x' }, '--version')).toBe(`${version}\n`);
  expect(await succeed({ PORT: 'x' }, 'backup', '--help')).toMatch(/restore <file> +Load/);
});

test.each([
  [['constructor'], /no command "constructor".*--help/],
  [['--port', '80'], /no option "port".*PORT/],
  [['rename', 'Ada', 'Lovelace', 'Ada'], /rename <name> <new-name> \(quote/],
  [['move', 'localhost'], /Give a URL like postgres:/],
  [['backup', 'never-written.gz'], /There is no game in .*Set DATA_DIR/],
  [['ban', 'Ada'], /There is no game in .*Set DATA_DIR/],
  [['restore', join(ROOT, 'missing.gz')], /Cannot read .*ENOENT/],
  [['restore', join(ROOT, 'LICENSE')], /not a backup/],
])('%j is explained, and makes no database', async (args, line) => {
  const DATA_DIR = join(scratchFolder(), 'data');
  expect(await mistake({ DATA_DIR }, ...args)).toMatch(line);
  expect(existsSync(DATA_DIR)).toBe(false);
});

test('a bad setting is named', async () => {
  expect(await mistake({ PORT: '70000' })).toMatch(/^PORT is not valid. Set it to a whole number/);
});

test.each([[[]], [['backup', 'never-written.gz']]])(
  'an unreachable database is named without its password, by %j',
  async (args) => {
    const host = `127.0.0.1:${await freePort()}`;
    const line = await mistake({ DATABASE_URL: `postgres://me:sesame@${host}/raiders` }, ...args);
    expect(line).toContain(`Cannot use PostgreSQL at ${host}`);
    expect(line).not.toContain('sesame');
  },
);
