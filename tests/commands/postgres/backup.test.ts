import { join } from 'node:path';
import { readMigrations } from '@raiders/server/db/migrate';
import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { query, startPostgres } from '../../support/postgres.ts';
import { until } from '../../support/until.ts';
import {
  contentsOf,
  emptyDatabase,
  FIXTURE,
  linesOf,
  mistake,
  scratchFolder,
  succeed,
  writeBackup,
} from '../support.ts';

const postgres = await startPostgres();
afterAll(postgres.remove);

async function restored(file = FIXTURE) {
  const settings = await emptyDatabase(postgres.url);
  await succeed(settings, 'restore', file);
  return settings;
}

async function backUp(settings) {
  const file = join(scratchFolder(), 'backup.gz');
  await succeed(settings, 'backup', file);
  return file;
}

const rulesOf = ({ DATABASE_URL }) =>
  query(
    DATABASE_URL,
    `SELECT conname::text, pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f'
     UNION ALL SELECT tgname, tgenabled::text FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1`,
  );

test('a game goes from a server to the embedded database and moves back, unchanged', async () => {
  const original = await backUp(await restored());
  const embedded = await emptyDatabase();
  await succeed(embedded, 'restore', original);
  const server = await emptyDatabase(postgres.url);
  await succeed(embedded, 'move', server.DATABASE_URL);

  // Later migrations add sequences of their own.
  expect(contentsOf(original).sequences).toMatchObject(contentsOf(FIXTURE).sequences);
  expect(contentsOf(await backUp(server))).toEqual(contentsOf(original));
  expect(contentsOf(await backUp(embedded))).toEqual(contentsOf(original));
  expect(await mistake(server, 'restore', FIXTURE)).toMatch(/is not empty. Use a new database/);
});

test('an older backup gets its own schema, then the later migrations, keys and triggers', async () => {
  const [header, ...parts] = linesOf(FIXTURE);
  const older = [
    { ...header, migrations: header.migrations.slice(0, 1) },
    ...parts.filter(({ table, end }) => end || table === 'Player'),
  ];
  const settings = await restored(writeBackup(older));
  const history = await query(settings.DATABASE_URL, 'SELECT FROM _prisma_migrations');
  expect(history).toHaveLength(readMigrations().length);

  const neverRestored = await emptyDatabase(postgres.url);
  for (const { sql } of readMigrations()) await query(neverRestored.DATABASE_URL, sql);
  for (const one of [settings, await restored()])
    expect(await rulesOf(one)).toEqual(await rulesOf(neverRestored));
});

test.each([
  ['no end', ({ end }) => !end],
  ['rows that belong to nobody', ({ table }) => table !== 'Player'],
])('a backup with %s restores nothing', async (_, keep) => {
  const settings = await emptyDatabase(postgres.url);
  const file = writeBackup(linesOf(FIXTURE).filter(keep));
  expect(await mistake(settings, 'restore', file)).toMatch(/damaged/);
  const tables = "SELECT FROM pg_tables WHERE schemaname = 'public'";
  expect(await query(settings.DATABASE_URL, tables)).toEqual([]);
});

test('a backup is of one moment, takes in new tables and leaves out who is connected', async () => {
  const settings = await restored();
  const writer = new pg.Client(settings.DATABASE_URL);
  await writer.connect();
  onTestFinished(() => writer.end());
  await writer.query(`CREATE TABLE "Zebra" AS SELECT generate_series(1, 1200) AS stripe;
    INSERT INTO "Node" (id, "seenAt") VALUES ('running', now())`);

  // The lock holds the backup up midway, while the table changes.
  await writer.query('BEGIN; LOCK "Zebra"; DELETE FROM "Zebra"');
  const file = backUp(settings);
  await until(async () => (await writer.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount);
  await writer.query('COMMIT');

  const { rows } = contentsOf(await file);
  expect(rows.filter((row) => /^(Zebra|Node) /.test(row))).toHaveLength(1200);
});
