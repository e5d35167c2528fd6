// PostgreSQL as other people have set it up: each way works, or is refused at start with the cure.
import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase } from '@raiders/server/db/database';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { createDatabase, query, startPostgres } from '../../support/postgres.ts';
import { findPgBouncer, freePort } from '../../support/programs.ts';
import { until } from '../../support/until.ts';
import { contentsOf, FIXTURE, mistake, scratchFolder, serve, succeed } from '../support.ts';

const postgres = await startPostgres();
afterAll(postgres.remove);

/** A new database, with these defaults for every connection. */
async function databaseWith(...settings) {
  const url = await createDatabase(postgres.url);
  for (const setting of settings)
    await query(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET ${setting}`);
  return url;
}

async function databaseIn(encoding) {
  await query(
    postgres.url,
    `CREATE DATABASE "${encoding}" ENCODING '${encoding}' TEMPLATE template0`,
  );
  return new URL(`/${encoding}`, postgres.url).href;
}

const opening = (databaseUrl) => openDatabase({ databaseUrl }).then((db) => db.close());

/** Through Prisma, the prepared statements, the moves' own connection, and a command. */
async function expectToWork(DATABASE_URL) {
  const server = await serve({ DATABASE_URL });
  const player = await server.visitor().signUp('小明');
  expect(await player.clearLevel(1)).toMatchObject({ outcome: 'cleared' });
  const file = join(scratchFolder(), 'backup.gz');
  await succeed({ DATABASE_URL }, 'backup', file);
  expect(contentsOf(file).rows.join()).toContain('小明');
  expect(server.output()).not.toContain('"level"');
  await server.stop();
}

test('another schema, style of date, time zone and isolation level work', async () => {
  const url = await databaseWith(
    'search_path = "My Game"',
    `DateStyle = 'SQL, DMY'`,
    `TimeZone = 'Asia/Shanghai'`,
    'default_transaction_isolation = serializable',
  );
  await expect(opening(url)).rejects.toThrow(/search_path names no schema.*ALTER ROLE/);
  await query(url, 'CREATE SCHEMA "My Game"');
  await expectToWork(url);

  const db = await openDatabase({ databaseUrl: url });
  onTestFinished(db.close);
  const { createdAt } = await db.prisma.player.findFirst();
  expect(Math.abs(createdAt - Date.now())).toBeLessThan(600_000);
});

test('a schema that is later put in front does not hide the game', async () => {
  const url = await databaseWith('search_path = later, public');
  await opening(url);
  await query(url, 'CREATE SCHEMA later');
  await opening(url);
  expect(await query(url, "SELECT FROM pg_tables WHERE schemaname = 'later'")).toEqual([]);
});

test('LATIN1 is refused, and SQL_ASCII works', async () => {
  const DATABASE_URL = await databaseIn('LATIN1');
  await expect(opening(DATABASE_URL)).rejects.toThrow(/in LATIN1.*--encoding=UTF8/);
  expect(await mistake({ DATABASE_URL }, 'restore', FIXTURE)).toMatch(/in LATIN1/);
  await expectToWork(await databaseIn('SQL_ASCII'));
});

test('a read-only database is refused', async () => {
  const url = await databaseWith('default_transaction_read_only = on');
  await expect(opening(url)).rejects.toThrow(/not a replica/);
});

describe('behind PgBouncer', () => {
  async function bounced(mode) {
    const [folder, port, url] = [scratchFolder(), await freePort(), new URL(await databaseWith())];
    chmodSync(folder, 0o755);
    const file = join(folder, 'pgbouncer.ini');
    const lines = [
      ...['[databases]', `* = host=127.0.0.1 port=${url.port} user=postgres`],
      ...['[pgbouncer]', 'listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir ='],
      ...['auth_type = any', `pool_mode = ${mode}`],
    ];
    writeFileSync(file, lines.join('\n'));
    const user = process.getuid() === 0 ? ['--user=nobody'] : [];
    const bouncer = spawn(findPgBouncer(), [...user, file], { stdio: 'ignore' });
    onTestFinished(() => void bouncer.kill('SIGKILL'));
    url.port = port;
    await until(() => query(url.href, 'SELECT 1').catch(() => null));
    return url.href;
  }

  test('session mode works', async () => expectToWork(await bounced('session')));

  test.each(['transaction', 'statement'])('%s mode is refused', async (mode) => {
    await expect(opening(await bounced(mode))).rejects.toThrow(/pool_mode to session/);
  });
});

/** Loopback still, but under a name that passes for another computer's. */
const ELSEWHERE = '?host=127.1';

test('sslmode means what the docs say', async () => {
  const url = await databaseWith();
  await opening(url + ELSEWHERE);
  await expect(opening(`${url}?sslmode=prefer`)).rejects.toThrow(/put sslmode=disable/);

  const [{ data_directory: folder }] = await query(url, 'SHOW data_directory');
  const [key, certificate] = [join(folder, 'server.key'), join(folder, 'server.crt')];
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=db -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], {
    stdio: 'ignore',
  });
  chownSync(key, statSync(folder).uid, statSync(folder).gid);
  await query(url, 'ALTER SYSTEM SET ssl = on');
  await query(url, 'SELECT pg_reload_conf()');
  await until(() => query(`${url}?sslmode=no-verify`, 'SELECT 1').catch(() => null));

  async function isEncrypted(parameters) {
    const { pool, close } = await openDatabase({ databaseUrl: url + parameters });
    const mine = pool.query('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()');
    return (await mine.finally(close)).rows[0].ssl;
  }
  expect(await isEncrypted('')).toBe(false);
  expect(await isEncrypted(ELSEWHERE)).toBe(true);
  expect(await isEncrypted('?sslmode=no-verify')).toBe(true);
  expect(await isEncrypted(`?sslmode=require&sslrootcert=${certificate}`)).toBe(true);
  expect(await mistake({ DATABASE_URL: `${url}?sslmode=require` })).toMatch(
    /sslrootcert=.*no-verify/,
  );
  await expect(opening(`${url}?sslrootcert=${folder}/missing`)).rejects.toThrow(/Check the files/);
});

test('a URL with a user and no host is read as psql reads it', async () => {
  const { pathname, port } = new URL(await databaseWith());
  const DATABASE_URL = `postgres://postgres@${pathname}?host=127.0.0.1&port=${port}`;
  expect(await succeed({ DATABASE_URL }, 'restore', FIXTURE)).toMatch(/^Restored/);
});

test.each([
  ['on', 'on'],
  ['off', 'local'],
  ['remote_apply', 'remote_apply'],
])('with synchronous_commit %s, a commit waits for the disk', async (setting, expected) => {
  const db = await openDatabase({
    databaseUrl: await databaseWith(`synchronous_commit = ${setting}`),
  });
  onTestFinished(() => db.close());
  for (const pool of [db.pool, db.movePool])
    expect((await pool.query('SHOW synchronous_commit')).rows).toEqual([
      { synchronous_commit: expected },
    ]);
});
