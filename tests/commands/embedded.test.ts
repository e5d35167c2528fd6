// What lets the embedded database run unattended.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkpointIfDue, withoutCheckpoints } from '@raiders/server/db/checkpoints';
import { openDatabase } from '@raiders/server/db/database';
import { isOutage } from '@raiders/server/db/errors';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { acknowledged, PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { until } from '../support/until.ts';
import { emptyDatabase, linesOf, mistake, scratchFolder, serve, succeed } from './support.ts';

const MB = 2 ** 20;
const writeLog = (pool, megabytes) =>
  pool.query(
    `SELECT pg_logical_emit_message(true, '', repeat('x', ${MB})) FROM generate_series(1, ${megabytes})`,
  );
const lastCheckpoint = async (pool) =>
  (await pool.query('SELECT redo_lsn FROM pg_control_checkpoint()')).rows[0].redo_lsn;

async function open(dataDir) {
  const db = await openDatabase({ dataDir });
  onTestFinished(db.close);
  return db;
}

describe('the write-ahead log', () => {
  test('is checkpointed by a running game', async () => {
    const { db, close } = await startApp();
    onTestFinished(close);
    const before = await lastCheckpoint(db.pool);
    await writeLog(db.pool, 10);
    await until(async () => (await lastCheckpoint(db.pool)) !== before);
  });

  test('is kept whole for a backup, and then stays under 100 MB', async () => {
    const { DATA_DIR } = await emptyDatabase();
    const { pool } = await open(DATA_DIR);
    const folder = join(DATA_DIR, 'postgres', 'pg_wal');
    const size = () =>
      readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);

    await withoutCheckpoints(DATA_DIR, async () => {
      await writeLog(pool, 120);
      await checkpointIfDue(pool, DATA_DIR);
      expect(size()).toBeGreaterThan(120 * MB);
    });
    for (let round = 0; round < 20; round++) {
      await writeLog(pool, 10);
      await checkpointIfDue(pool, DATA_DIR);
      expect(size()).toBeLessThan(100 * MB);
    }
  });
});

describe('while the game runs', () => {
  test('a backup is of one moment, however the files change under it', async () => {
    const settings = await emptyDatabase();
    const { pool } = await open(settings.DATA_DIR);
    await pool.query(`CREATE TABLE purse AS SELECT id, 0 AS coins, repeat('x', 1000) AS lining
      FROM generate_series(0, 9999) AS id; CREATE INDEX ON purse (id); CREATE TABLE receipt (n int)`);
    let [paid, paying] = [0, true];
    async function pay() {
      await pool.query(`UPDATE purse SET coins = coins + 1 WHERE id IN (${(paid * 7919) % 5000}, ${5000 + (paid % 5000)});
        INSERT INTO receipt VALUES (${paid})`);
      paid++;
      await checkpointIfDue(pool, settings.DATA_DIR);
    }
    while (paid < 100) await pay();
    const payments = (async () => {
      while (paying) await pay();
    })();

    const file = join(scratchFolder(), 'backup.gz');
    await succeed(settings, 'backup', file).finally(() => (paying = false));
    await payments;
    const lines = linesOf(file);
    const rowsOf = (name) => lines.flatMap(({ table, rows }) => (table === name ? rows : []));
    const receipts = rowsOf('receipt').length;
    expect(receipts).toBeGreaterThanOrEqual(100);
    expect(receipts).toBeLessThan(paid);
    expect(rowsOf('purse')).toHaveLength(10_000);
    expect(rowsOf('purse').reduce((sum, { coins }) => sum + coins, 0)).toBe(2 * receipts);
    expect(readdirSync(join(file, '..'))).toEqual(['backup.gz']);
  });

  test('moderation takes effect at once, and a mistake is explained', async () => {
    const settings = await emptyDatabase();
    const server = await serve(settings);
    const ada = await server.visitor().signUp('Ada');
    const [recoveryCode] = /(\w{4}-){4}\w{4}/.exec(await succeed(settings, 'recover', 'ada'));
    const body = { name: 'Ada', recoveryCode, password: PASSWORD };
    await ada.api('POST /api/recoveries', { body });
    const socket = await ada.rawSocket();
    expect(await succeed(settings, 'ban', 'ada')).toMatch(/^Ada is banned/);
    await socket.closed;
    await expect(server.visitor().signIn('Ada')).rejects.toMatchObject({ code: 'banned' });
    expect(await mistake(settings, 'rename', 'Bo', 'Cy')).toMatch(/No account is named "Bo"/);
    expect(readdirSync(join(settings.DATA_DIR, 'inbox'))).toEqual([]);
  });
});

/** Linux lets any user mount a disk in memory, in a namespace that ends with its process. */
const IN_NAMESPACE = ['--map-root-user', '--mount'];
const canMount = spawnSync('unshare', [...IN_NAMESPACE, 'true']).status === 0;

async function smallDisk() {
  const folder = scratchFolder();
  const script = 'mount -t tmpfs -o size=160m disk "$0" && echo && exec cat';
  const holder = spawn('unshare', [...IN_NAMESPACE, 'sh', '-c', script, folder]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const [dataDir, filler] = ['data', 'filler'].map(
    (name) => `/proc/${holder.pid}/root${folder}/${name}`,
  );
  return {
    dataDir,
    fill: () => expect(() => writeFileSync(filler, Buffer.alloc(160 * MB))).toThrow('ENOSPC'),
    clear: () => rmSync(filler),
  };
}

describe.runIf(canMount || process.env.REQUIRE_ALL_SUITES)('a full disk', () => {
  test('is named by the health check, the log and a start, and play goes on once there is room', async () => {
    const disk = await smallDisk();
    const settings = { DATA_DIR: disk.dataDir };
    const server = await serve(settings);
    const match = await (await server.visitor().becomeGuest()).startLevel(1, true);
    playLinks(match, 2);
    await acknowledged(match);
    const health = () => fetch(`${server.url}/healthz`);
    const complaint = `The disk that holds ${disk.dataDir} is full`;

    disk.fill();
    await until(() => server.output().includes(complaint));
    const response = await health();
    expect([response.status, (await response.json()).message]).toEqual([
      503,
      "The database's disk is full.",
    ]);
    disk.clear();
    await until(async () => (await health()).ok);
    playLinks(match);
    expect(await resultOf(match)).toMatchObject({ outcome: 'cleared' });

    disk.fill();
    await server.stop();
    expect(await mistake(settings)).toContain(complaint);
    await succeed(settings, 'backup', join(scratchFolder(), 'elsewhere.gz'));
  });

  test('that stops PostgreSQL dead loses no commit, and it starts again by itself', async () => {
    const disk = await smallDisk();
    const { pool, prisma, probe } = await open(disk.dataDir);
    await pool.query(`INSERT INTO "Node" VALUES ('kept', now())`);
    disk.fill();
    await expect(writeLog(pool, 40)).rejects.toSatisfy(isOutage);
    await expect(prisma.node.count()).rejects.toSatisfy(isOutage);
    await expect(probe()).rejects.toThrow(/disk .* is full/);
    disk.clear();
    await expect(probe()).rejects.toThrow(/No space left.*started again/);
    await probe();
    expect(await prisma.node.findMany()).toMatchObject([{ id: 'kept' }]);
  });
});
