import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { openDatabase } from '@raiders/server/db/database';
import { afterCommit } from '@raiders/server/db/transaction';
import { refusalFor } from '@raiders/server/http/refusals';
import { readConfig } from '@raiders/server/ops/config';
import { createLog } from '@raiders/server/ops/log';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { holdDatabase, startApp } from '../support/app.ts';
import { copyRun } from '../support/history.ts';
import { acknowledged, PASSWORD, playLinks } from '../support/player.ts';
import { freePort } from '../support/programs.ts';
import { createStorage, ROOT } from '../support/storage.ts';
import { until } from '../support/until.ts';

const METRICS_TOKEN = 'a token for scraping';
const lines = [];
const log = createLog('debug', { write: (line) => lines.push(line) });
const app = await startApp({ settings: { METRICS_TOKEN }, log });
afterAll(app.close);

const scrape = (url, token = METRICS_TOKEN) =>
  fetch(`${url}/metrics`, { headers: token ? { authorization: `Bearer ${token}` } : {} });

async function figures() {
  const text = await (await scrape(app.url)).text();
  const samples = [...text.matchAll(/^(\w\S*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}

describe('/metrics', () => {
  test('counts sockets, matches, entries and refusals', async () => {
    const player = await app.guest();
    const match = await player.startLevel(1);
    playLinks(match, 3);
    await acknowledged(match);
    await player.fetch('/api/friends');
    await player.watchRoom('ZZZZZ');
    const all = await figures();
    expect(all).toMatchObject({
      raiders_sockets: 1,
      raiders_matches_followed: 1,
      raiders_entries_committed_total: 3,
      raiders_database_up: 1,
      'raiders_refusals_total{code="account-required"}': 1,
      'raiders_refusals_total{code="room-unknown"}': 1,
    });
    for (const name of [
      'raiders_append_seconds_count',
      'raiders_pool_open',
      'process_resident_memory_bytes',
    ])
      expect(all[name]).toBeGreaterThan(0);

    player.close();
    await until(async () => (await figures()).raiders_matches_followed === 0);
    expect((await figures()).raiders_sockets).toBe(0);
  });

  test('needs the token, and does not exist without one', async () => {
    const plain = await app.addNode({});
    const responses = [scrape(app.url, ''), scrape(app.url, 'a guess'), scrape(plain.url)];
    expect((await Promise.all(responses)).map(({ status }) => status)).toEqual([401, 401, 404]);
    await plain.close();
  });
});

test('/healthz answers while the database hangs, and recovers with it', async () => {
  const health = async () => (await fetch(`${app.url}/healthz`)).status;
  expect(await health()).toBe(200);
  const release = await holdDatabase(app.db);
  const statuses = await Promise.all(Array.from({ length: 50 }, health));
  const waiting = app.db.pool.waitingCount;
  release();
  expect(statuses).toEqual(Array(50).fill(503));
  expect(waiting).toBeLessThan(20);
  await until(async () => (await health()) === 200);
});

describe('logs', () => {
  test('are JSON, hold no secret, and do not repeat a failure', async () => {
    const player = app.visitor();
    const body = { name: 'Secretive', password: PASSWORD };
    const { recoveryCode } = await player.api('POST /api/accounts', { body });
    await player.rawSocket();
    await scrape(app.url);
    const headers = { 'content-type': 'application/json' };
    await player.fetch('/api/sessions', {
      method: 'POST',
      headers,
      body: `{"password":${PASSWORD}`,
    });

    // The database's complaint quotes the row, with its hashes.
    await app.db.pool.query('ALTER TABLE "Player" ADD CONSTRAINT broken CHECK (false) NOT VALID');
    for (let i = 0; i < 3; i++) {
      const change = { body: { current: PASSWORD, password: 'another secret' } };
      await expect(player.api('PUT /api/me/password', change)).rejects.toMatchObject({
        code: 'internal',
      });
    }
    await app.db.pool.query('ALTER TABLE "Player" DROP CONSTRAINT broken');

    const failures = lines.map((line) => JSON.parse(line)).filter(({ level }) => level >= 50);
    expect(failures).toMatchObject([{ err: { message: expect.stringContaining('broken') } }]);
    const secrets = [PASSWORD, 'another secret', '$argon2', recoveryCode, METRICS_TOKEN];
    for (const secret of [...secrets, ...player.cookies.values()])
      expect(lines.join('')).not.toContain(secret);
  });

  test('name a database that cannot be reached, without its password', async () => {
    const host = `127.0.0.1:${await freePort()}`;
    const opening = openDatabase({ databaseUrl: `postgres://me:hunter2@${host}/x`, dataDir: '' });
    const { message } = await opening.catch((error) => error);
    expect(message).toContain(host);
    expect(message).not.toContain('hunter2');
  });
});

test('a node that stops sends its players away, and finishes the commit in flight', async () => {
  const node = await app.addNode({});
  const player = await node.guest();
  const { matchId } = await player.api('POST /api/campaign/:level/runs', {
    params: { level: 1 },
    body: {},
  });
  const { send, next, closed } = await player.rawSocket();
  const topic = `match:${matchId}`;
  send({ type: 'follow', topic });
  await next('match');

  await app.db.pool.query(`
    CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_sleep(0.3); RETURN NEW; END $$;
    CREATE TRIGGER dawdle BEFORE UPDATE ON "Run" FOR EACH ROW EXECUTE FUNCTION dawdle()`);
  send({ type: 'move', topic, seat: 0, seq: 0, at: 0, command: { kind: 'pause' } });
  send({ type: 'ping' });
  await next('pong');
  await node.close();
  expect(await app.db.prisma.run.findFirst({ where: { matchId } })).toMatchObject({ head: 1 });
  expect(await closed).toBe(1012);
  await app.db.pool.query('DROP FUNCTION dawdle CASCADE');
});

test('a stop finishes a request whose caller has gone, before it closes the database', async () => {
  const steps = [];
  const slow = {
    serve({ route, context: { db, jobs } }) {
      async function handler() {
        steps.push('begun');
        await once(jobs.stopping, 'abort');
        for (let query = 0; query < 20; query++) await db.pool.query('SELECT 1');
        steps.push('finished');
        return {};
      }
      route('POST /api/slow', handler, { summary: '', access: 'anyone', response: z.object({}) });
    },
  };
  const errors = [];
  const own = await startApp({
    modes: { slow },
    log: createLog('warn', { write: (line) => errors.push(line) }),
  });
  const caller = request(`${own.url}/api/slow`, { method: 'POST' }).on('error', () => {});
  caller.end();
  await until(() => steps.length > 0);
  caller.destroy();
  await own.close();
  expect({ steps, errors }).toEqual({ steps: ['begun', 'finished'], errors: [] });
});

test('a stop cuts a long merge short, and the next node finishes it', async () => {
  const lines = [];
  const own = await startApp();
  onTestFinished(own.close);
  const [guest, account] = [await own.guest(), await own.account()];
  await copyRun(own.db, (await guest.clearLevel(1)).runId, 400);
  const runsOf = ({ me }) => own.db.prisma.run.count({ where: { playerId: me.id } });

  const sweeping = {
    limits: { sweepMs: 100 },
    log: createLog('warn', { write: (line) => lines.push(line) }),
  };
  const node = await own.addNode(sweeping);
  await own.db.prisma.player.update({
    where: { id: guest.me.id },
    data: { heirId: account.me.id },
  });
  await until(() => runsOf(account));
  await node.close();
  expect(await runsOf(guest)).toBeGreaterThan(0);

  await own.addNode(sweeping);
  await until(async () => (await runsOf(account)) === 401);
  expect(lines).toEqual([]);
});

test('a start that fails after the database has opened ends the process', async () => {
  const { settings, remove } = await createStorage();
  onTestFinished(remove);
  const db = await openDatabase(readConfig(settings));
  await db.pool.query('DROP TABLE "Uptime"').finally(db.close);

  const start = promisify(execFile)(
    process.execPath,
    ['--import=tsx', join(ROOT, 'apps/server/src/main.ts')],
    { env: { ...process.env, ...settings, PORT: '0' }, timeout: 60_000, killSignal: 'SIGKILL' },
  );
  await expect(start).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Uptime'),
  });
});

test('a stop does not wait for a connection that never says a word', async () => {
  const node = await app.addNode();
  const socket = connect(Number(new URL(node.url).port), '127.0.0.1');
  const closed = once(socket, 'close');
  await once(socket, 'connect');
  await node.visitor().api('GET /api/server');
  await node.close();
  expect(await closed).toEqual([false]);
});

test('an upgrade that is refused does not keep its connection', async () => {
  const socket = connect(Number(new URL(app.url).port), '127.0.0.1');
  socket.write('GET /% HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n');
  const [[answer]] = await Promise.all([once(socket, 'data'), once(socket, 'close')]);
  expect(String(answer)).toMatch(/^HTTP\/1.1 400/);
});

test.each(['/', '/nowhere', '/api/me', '/healthz'])('%s has the security headers', async (path) => {
  expect(Object.fromEntries((await fetch(app.url + path)).headers)).toMatchObject({
    'content-security-policy': "frame-ancestors 'none'",
    'cross-origin-resource-policy': 'same-origin',
    'referrer-policy': 'same-origin',
    'strict-transport-security': expect.stringContaining('max-age='),
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
  });
});

test('the built page runs only its own scripts', async () => {
  const page = await (await fetch(app.url)).text();
  const [, policy] = /http-equiv="content-security-policy" content="(.*?)"/.exec(page);
  const directives = policy.split('; ');
  expect(directives).toEqual(
    expect.arrayContaining([
      "default-src 'self'",
      "object-src 'none'",
      "base-uri 'none'",
      expect.stringMatching(/^script-src 'self'( 'sha256-[^']+')*$/),
    ]),
  );
});

describe('an error is told by what it is', () => {
  const failureOf = (work) => work.then(expect.unreachable, (error) => error);

  test('a bad query is no outage, whatever words it holds', async () => {
    const { pool, prisma } = app.db;
    for (const error of [
      new Error('The outcome "timeout" has no place'),
      await failureOf(pool.query(`SELECT 'connection timeout'::int`)),
      await failureOf(prisma.$queryRaw`SELECT 'connection timeout'::int`),
    ]) {
      expect(error.message).toContain('timeout');
      expect(refusalFor(error).code).toBe('internal');
    }
  });

  test('a cancelled query is one, through the driver and through Prisma', async () => {
    const { pool, prisma } = app.db;
    const cancel = `DO $$ BEGIN RAISE query_canceled; END $$`;
    expect(refusalFor(await failureOf(pool.query(cancel))).code).toBe('unavailable');
    expect(refusalFor(await failureOf(prisma.$executeRawUnsafe(cancel))).code).toBe('unavailable');
  });
});

test('a transaction takes back all that it wrote, by model or by statement', async () => {
  const { prisma, transaction } = app.db;
  const effects = [];
  const undone = transaction(async (tx) => {
    const guest = { id: 'undone', name: 'Undone', avatar: 1, createdAt: new Date() };
    // A nested write, for which Prisma opens a transaction of its own.
    await tx.player.create({ data: { ...guest, bag: { create: { prop: 'bomb', count: 1 } } } });
    await tx.$executeRaw`UPDATE "BagItem" SET count = 2 WHERE "playerId" = ${guest.id}`;
    effects.push(await tx.bagItem.findFirst({ where: { playerId: guest.id } }));
    afterCommit(tx, () => effects.push('committed'));
    throw new Error('Second thoughts');
  });
  await expect(undone).rejects.toThrow('Second thoughts');
  expect(effects).toMatchObject([{ count: 2 }]);
  expect(await prisma.player.count({ where: { id: 'undone' } })).toBe(0);
});
