import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { readConfig } from '@raiders/server/ops/config';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../support/storage.ts';
import { scratchFolder } from './support.ts';

function read(contents, environment = {}, warn = expect.unreachable) {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, contents);
  return readConfig(environment, file, warn);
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
  ['capitals', `${PLAIN}LOG_LEVEL=WARNING`],
  ["Compose's settings", `${PLAIN}DOMAIN=a.b\nREPLICAS=2\nHTTP_PORT=81\nPOSTGRES_PASSWORD=a`],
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

function warningsOf(contents, environment = {}) {
  const lines = [];
  read(contents, environment, (line) => lines.push(line));
  return lines;
}

test('a level may be in capitals, and ~ is the home folder', () => {
  expect(read('LOG_LEVEL=INFO\nDATA_DIR=~/raiders')).toMatchObject({
    logLevel: 'info',
    dataDir: join(homedir(), 'raiders'),
  });
});

test('a game that release 1 put in a folder named ~ is still found', () => {
  const before = process.cwd();
  process.chdir(scratchFolder());
  onTestFinished(() => process.chdir(before));
  mkdirSync('~/raiders/postgres', { recursive: true });
  expect(read('DATA_DIR=~/raiders', {}, () => {}).dataDir).toBe(join(process.cwd(), '~/raiders'));
  expect(warningsOf('DATA_DIR=~/raiders')).toEqual([expect.stringContaining('move that folder')]);
});

test.each([
  ['DATABSE_URL=postgres://db/raiders', /DATABSE_URL.*Did you mean DATABASE_URL/],
  ['DB_URL=postgres://db/raiders', /DB_URL.*Did you mean DATABASE_URL/],
  ['port=80', /Did you mean PORT/],
  ['\nset PORT=80', /line 2 .* PORT=value/],
  ['PORT＝80', /line 1 .* PORT=value/],
  ['DATA_DIR=games/C#/data', /# cuts DATA_DIR short.*single quotes/],
  ['DATA_DIR=$HOME/raiders', /taken as it stands/],
])('%j gets a warning', (contents, line) => {
  expect(warningsOf(contents)).toEqual([expect.stringMatching(line)]);
});

test("in the environment a slip is noticed, and other programs' names are not", () => {
  const environment = {
    HOME: '/',
    HOSTNAME: 'a',
    XDG_DATA_DIRS: '/',
    DATABSE_URL: 'postgres://db',
  };
  expect(warningsOf('', environment)).toEqual([expect.stringContaining('DATABSE_URL')]);
});

test.each([
  ['DATABASE_URL=postgres://me:ses#ame@db/raiders', /%23/],
  ['DATABASE_URL=postgres://me:123#ame@db/raiders', /%23/],
  ['DATABASE_URL="postgres://me:ses#ame@db/raiders"', /%23 for #/],
  ['DATABASE_URL=postgres://me:ses/ame@db/raiders', /%2F for \//],
  ['DATABASE_URL=postgres://me:123/ame@db/raiders', /%2F for \//],
  ['REDIS_URL=redis://:ses?ame@cache', /%3F for \?/],
  ['REDIS_URL=redis://:ses%ame@cache', /%25 for %/],
  ['METRICS_TOKEN=ses#ame', /# cuts METRICS_TOKEN short.*single quotes/],
  ['METRICS_TOKEN=#sesame', /# cuts METRICS_TOKEN short/],
  ['DATA_DIR="C:\\new"', /single quotes/],
])('%j is refused with the cure, and without the secret', (contents, line) => {
  expect(() => read(contents)).toThrow(line);
  expect(() => read(contents)).not.toThrow(/ame\b/);
});

test('secrets that follow those cures arrive whole', () => {
  const databaseUrl = 'postgres://me:a%23b%2Fc@db:5432/raiders?application_name=me@home';
  expect(read(`METRICS_TOKEN='ses#ame' # mine\nDATABASE_URL=${databaseUrl}`)).toMatchObject({
    metricsToken: 'ses#ame',
    databaseUrl,
  });
});
