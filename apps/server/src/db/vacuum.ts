// Stands in for autovacuum, which PGlite lacks. Everything waits for a vacuum, so each has one table.
import type { Pool } from 'pg';

export const VACUUM_MS = 60_000;
/** Two billion would stop the database. Freezing far earlier leaves little to do each time. */
const FREEZE_AGE = 1_000_000;

/** Autovacuum's own rule of thumb. PostgreSQL's own tables wear too. */
const WORN_TABLES = `
  SELECT relid::regclass::text AS name FROM pg_stat_all_tables
  WHERE schemaname <> 'pg_toast' AND greatest(n_dead_tup, n_mod_since_analyze) > 50 + 0.2 * n_live_tup`;

const OLD_TABLES = `
  SELECT oid::regclass::text AS name FROM pg_class
  WHERE relkind IN ('r', 'm', 't') AND greatest(age(relfrozenxid), mxid_age(relminmxid)) > $1`;

/** One session cannot reach the templates. Nothing has written to them since they were made. */
const VOUCH_FOR_TEMPLATES = `
  UPDATE pg_database SET (datfrozenxid, datminmxid) =
    (SELECT datfrozenxid, datminmxid FROM pg_database WHERE datname = current_database())
  WHERE datistemplate`;

/** Without it dead rows stay for ever, and so do the plans that were made while tables were small. */
export async function vacuumWornTables(pool: Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(WORN_TABLES);
  for (const { name } of rows) await pool.query(`VACUUM (ANALYZE) ${name}`);
}

/** Transaction ids go round, so old rows must be marked as older than all of them. */
export async function freezeOldTables(pool: Pool, age = FREEZE_AGE): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(OLD_TABLES, [age]);
  if (rows.length === 0) return;
  for (const { name } of rows) await pool.query(`VACUUM (FREEZE) ${name}`);
  await pool.query(VOUCH_FOR_TEMPLATES);
  // A vacuum moves the limit on only if it finds this database younger than it was.
  await pool.query('VACUUM (FREEZE) pg_database');
}
