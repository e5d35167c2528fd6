import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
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
  [['--colour', 'red'], /no option "colour".*--help/],
  [['--port', '80a'], /PORT is not valid/],
  [['move', 'postgres://me:12/34@localhost/raiders'], /%2F for \//],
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

/** Settings that run this code first, in every thread. */
function preloading(code) {
  const file = join(scratchFolder(), 'preload.cjs');
  writeFileSync(file, code);
  return { NODE_OPTIONS: `--require ${file}` };
}

test('the installed command has the heap that `npm start` has', async () => {
  const env = preloading('console.log(require("v8").getHeapStatistics().heap_size_limit)');
  const [flag] = /--max-semi-space-size=\d+/.exec(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const wanted = execFileSync(process.execPath, [flag, '-e', ''], { env, encoding: 'utf8' });
  expect(await succeed(env, '--version')).toContain(wanted);
});

test('on Alpine, only the embedded database is refused', async () => {
  // The imitation has no musl for a native module to load.
  const alpine = preloading(`const fs = require('fs'), { existsSync } = fs;
    process.env.LIBC = 'glibc';
    fs.existsSync = (path) => path === '/etc/alpine-release' || existsSync(path);`);
  expect(await mistake({ ...alpine, DATA_DIR: scratchFolder() })).toMatch(
    /Alpine. Set DATABASE_URL/,
  );
  const DATABASE_URL = `postgres://127.0.0.1:${await freePort()}/raiders`;
  expect(await mistake({ ...alpine, DATABASE_URL })).toMatch(/^Cannot use PostgreSQL/);
});

test("Compose's proxy gets its domain by a way that makes a change recreate it", () => {
  const [services, configs] = readFileSync(join(ROOT, 'docker-compose.yml'), 'utf8').split(
    /^configs:/m,
  );
  expect(services.split('  proxy:')[1]).toContain('DOMAIN: ${DOMAIN');
  expect(configs).not.toContain('${');
});
