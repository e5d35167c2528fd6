// What keeps the embedded database safe when nobody has set anything.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { dailyBackups } from '@raiders/server/backups/automatic';
import { backupPath, listBackups } from '@raiders/server/db/data-folder';
import { openDatabase } from '@raiders/server/db/database';
import { readConfig } from '@raiders/server/ops/config';
import { expect, onTestFinished, test } from 'vitest';
import { spawnCommand } from '../support/process.ts';
import { until } from '../support/until.ts';
import {
  contentsOf,
  emptyDatabase,
  FIXTURE,
  mistake,
  scratchFolder,
  serve,
  succeed,
} from './support.ts';

const HOUR = 3_600_000;
const everythingIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

async function playedDatabase() {
  const settings = await emptyDatabase();
  await succeed(settings, 'restore', FIXTURE);
  return settings;
}

test('a start says where the data is, and whether it is new; no other user can open it', async () => {
  const DATA_DIR = scratchFolder();
  chmodSync(DATA_DIR, 0o755);
  const first = await serve({ DATA_DIR });
  expect(first.output()).toContain(`This is a new, empty game. Its data is in ${DATA_DIR}`);
  await first.visitor().signUp('Ada');
  await first.stop();
  const shared = () => everythingIn(DATA_DIR).filter((path) => statSync(path).mode & 0o077);
  expect(shared()).toEqual([]);

  // As release 2 left them, a copy that keeps no empty folder, and a power cut at the start.
  for (const path of everythingIn(join(DATA_DIR, 'postgres')).reverse()) {
    if (statSync(path).isFile()) chmodSync(path, 0o666);
    else if (readdirSync(path).length === 0) rmdirSync(path);
  }
  writeFileSync(join(DATA_DIR, 'postgres', 'postmaster.pid'), '');
  const second = await serve({ DATA_DIR });
  expect(second.output()).toContain(`  Its data is in ${DATA_DIR}`);
  await second.visitor().signIn('Ada');
  await second.stop();
  expect(shared()).toEqual([]);
});

test('there is a backup a day, and the newest are kept', async () => {
  const config = readConfig({ ...(await playedDatabase()), BACKUPS_KEPT: '2' });
  const db = await openDatabase(config);
  onTestFinished(db.close);
  let now = Date.parse('2027-03-01T12:00:00Z');
  const backUp = dailyBackups(config, db, { now: () => now });
  const hostsOwn = join(config.dataDir, 'backups', 'mine.gz');
  mkdirSync(join(config.dataDir, 'backups'), { recursive: true });
  writeFileSync(hostsOwn, '');

  for (const hours of [0, 23, 1, 24]) {
    now += hours * HOUR;
    await backUp();
  }
  const kept = listBackups(config.dataDir).map(({ path }) => path);
  expect(kept.map((path) => basename(path))).toEqual([
    '2027-03-03T120000Z-daily.gz',
    '2027-03-02T120000Z-daily.gz',
  ]);
  expect(existsSync(hostsOwn)).toBe(true);
  const players = contentsOf(kept[0]).rows.filter((row) => row.startsWith('Player '));
  expect(players).toHaveLength(await db.prisma.player.count());
});

test("a new, empty game spares an earlier one's backups, but the last player to leave drops out", async () => {
  const config = readConfig({ ...(await emptyDatabase()), BACKUPS_KEPT: '2' });
  const db = await openDatabase(config);
  onTestFinished(db.close);
  let now = Date.now();
  const backUp = dailyBackups(config, db, { now: () => now });
  async function passDays(days) {
    for (let day = 0; day < days; day++) {
      now += 24 * HOUR;
      await backUp();
    }
    return listBackups(config.dataDir).map(({ path }) => path);
  }
  const hasPlayer = (path) => contentsOf(path).rows.some((row) => row.startsWith('Player '));
  const earlier = backupPath(config.dataDir, now - HOUR, 'daily');
  mkdirSync(dirname(earlier), { recursive: true });
  writeFileSync(earlier, '');
  expect(await passDays(2)).toEqual([earlier]);

  await db.prisma.player.create({
    data: { id: 'ada', name: 'Ada', avatar: 0, createdAt: new Date(now) },
  });
  expect((await passDays(2)).map(hasPlayer)).toEqual([true, true]);
  await db.prisma.player.deleteMany();
  expect((await passDays(2)).map(hasPlayer)).toEqual([false, false]);
});

test('a database that does not open names the newest backup, and that command mends it', async () => {
  const settings = await emptyDatabase();
  const config = readConfig(settings);
  const server = await serve(settings);
  await server.visitor().signUp('Ada');
  await server.stop();
  const db = await openDatabase(config);
  await dailyBackups(config, db, Date)().finally(db.close);
  writeFileSync(join(config.dataDir, 'postgres', 'global', 'pg_control'), 'damaged');

  const [{ path }] = listBackups(config.dataDir);
  const words = ['restore', path, `--data-dir=${config.dataDir}`];
  expect(await mistake(settings)).toContain(words.join(' '));
  expect(await succeed({}, ...words)).toMatch(/did not open are in .*postgres\.damaged/);
  await (await serve(settings)).visitor().signIn('Ada');
});

test('a backup that was stopped leaves nothing, and one that was unzipped is restored', async () => {
  const settings = await playedDatabase();
  const folder = scratchFolder();
  const file = join(folder, 'game.gz');
  const stopped = spawnCommand(settings, ['backup', file]);
  await until(() => readdirSync(folder).length > 0);
  expect(await stopped.stop('SIGINT')).toBe(1);
  expect(readdirSync(folder)).toEqual([]);

  const killed = spawnCommand(settings, ['backup', file]);
  await until(() => readdirSync(folder).length > 0);
  await killed.stop('SIGKILL');
  await succeed(settings, 'backup', file);

  writeFileSync(join(folder, 'game'), gunzipSync(readFileSync(file)));
  expect(await succeed(await emptyDatabase(), 'restore', join(folder, 'game'))).toMatch(
    /^Restored/,
  );
});

test('a database that a later release has upgraded is refused, unless it marked that as safe', async () => {
  const config = readConfig(await emptyDatabase());
  async function addMigration(name, mark) {
    const { pool, close } = await openDatabase(config);
    await pool.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, logs, finished_at) VALUES ($1::text, '', $1::text, $2, now())`,
      [name, mark],
    );
    await close();
  }
  await addMigration('9998_safe', '-- Safe for a rolling upgrade.');
  await addMigration('9999_later', null);
  expect(await mistake({ DATA_DIR: config.dataDir })).toMatch(
    /9999_later\. Run that release again/,
  );
});

test('a TMPDIR that is no folder, and a password on the command line, each get one line', async () => {
  const settings = await emptyDatabase();
  expect(await mistake({ ...settings, TMPDIR: '/nowhere' })).toMatch(/\/nowhere .*Set TMPDIR/);
  const said = await mistake(settings, 'move', 'postgres://raiders:secret@127.0.0.1:1/raiders');
  expect(said).toContain('takes no password');
  expect(said).not.toContain('secret');
});
