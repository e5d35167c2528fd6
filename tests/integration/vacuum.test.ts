import { openDatabase } from '@raiders/server/db/database';
import { freezeOldTables, vacuumBloatedTables } from '@raiders/server/db/vacuum';
import { readConfig } from '@raiders/server/ops/config';
import { expect, onTestFinished, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { playLinks, resultOf } from '../support/player.ts';
import { createStorage } from '../support/storage.ts';
import { until } from '../support/until.ts';

test('the embedded database learns the size of a table that has grown', async () => {
  const storage = await createStorage('');
  const { pool, close } = await openDatabase(readConfig(storage.settings));
  onTestFinished(() => close().then(storage.remove));
  const knownRows = async (table) =>
    (await pool.query('SELECT reltuples FROM pg_class WHERE relname = $1', [table])).rows[0]
      .reltuples;

  await pool.query(`INSERT INTO "Node" SELECT n, now() FROM generate_series(1, 200) AS n`);
  expect(await knownRows('Node')).toBeLessThan(1);
  // The counts of changes are published about once a second.
  await until(() =>
    vacuumBloatedTables(pool, Date.now()).then(async () => (await knownRows('Node')) === 200),
  );
  expect(await knownRows('Room')).toBeLessThan(1);
});

test('a large table is vacuumed only while no game is in play', async () => {
  const app = await startApp({ serverUrl: '' });
  onTestFinished(app.close);
  const { pool } = app.db;
  const fill = (first) =>
    pool.query(
      `INSERT INTO "Throttle" SELECT repeat(md5(n::text), 8), 1, now() FROM generate_series($1::int, $1 + 9999) n`,
      [first],
    );
  async function vacuumedRows() {
    await pool.query('SELECT pg_stat_force_next_flush()');
    await vacuumBloatedTables(pool, app.clock.now());
    return (await pool.query(`SELECT reltuples FROM pg_class WHERE relname = 'Throttle'`)).rows[0]
      .reltuples;
  }
  const match = await (await app.guest()).startLevel(1);
  await fill(0);
  // So far overdue that it cannot wait.
  const before = await vacuumedRows();
  expect(before).toBeGreaterThan(9000);

  await fill(10_000);
  expect(await vacuumedRows()).toBe(before);
  playLinks(match);
  await resultOf(match);
  expect(await vacuumedRows()).toBeGreaterThan(18_000);
});

test('old rows are frozen, so that transaction ids never run out', async () => {
  const storage = await createStorage('');
  const { pool, close } = await openDatabase(readConfig(storage.settings));
  onTestFinished(() => close().then(storage.remove));
  const oldest = async () =>
    (await pool.query('SELECT max(age(datfrozenxid)) AS age FROM pg_database')).rows[0].age;

  for (let count = 0; count < 300; count++) await pool.query('SELECT pg_current_xact_id()');
  expect(await oldest()).toBeGreaterThan(300);
  await freezeOldTables(pool, Date.now(), 100);
  expect(await oldest()).toBeLessThan(100);
});
