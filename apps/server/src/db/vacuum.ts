// Replaces autovacuum, which PGlite lacks. All queries wait during a vacuum, so we do one table at
// a time.
import type { Pool } from 'pg';

export const VACUUM_MS = 60_000;
/**
 * PostgreSQL stops at an age of two billion transactions. Freezing far earlier leaves little to do
 * each time.
 */
const FREEZE_AGE = 1_000_000;

/** Tables that autovacuum's default rule would pick, including PostgreSQL's own. */
const BLOATED_TABLES = `
  SELECT relid::regclass::text AS name FROM pg_stat_all_tables
  WHERE schemaname <> 'pg_toast' AND greatest(n_dead_tup, n_mod_since_analyze) > 50 + 0.2 * n_live_tup`;

const OLD_TABLES = `
  SELECT oid::regclass::text AS name FROM pg_class
  WHERE relkind IN ('r', 'm', 't') AND greatest(age(relfrozenxid), mxid_age(relminmxid)) > $1`;

/**
 * PGlite's one session cannot vacuum the template databases. They never change, so it is safe to
 * mark them frozen.
 */
const MARK_TEMPLATES_FROZEN = `
  UPDATE pg_database SET (datfrozenxid, datminmxid) =
    (SELECT datfrozenxid, datminmxid FROM pg_database WHERE datname = current_database())
  WHERE datistemplate`;

/** Without it dead rows stay for ever, and so do the plans that were made while tables were small. */
export async function vacuumBloatedTables(pool: Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(BLOATED_TABLES);
  for (const { name } of rows) await pool.query(`VACUUM (ANALYZE) ${name}`);
}

/** Transaction ids wrap around, so old rows must be frozen before that happens. */
export async function freezeOldTables(pool: Pool, age = FREEZE_AGE): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(OLD_TABLES, [age]);
  if (rows.length === 0) return;
  for (const { name } of rows) await pool.query(`VACUUM (FREEZE) ${name}`);
  await pool.query(MARK_TEMPLATES_FROZEN);
  // One more vacuum, which makes PostgreSQL notice the new ages and move its wraparound limit.
  await pool.query('VACUUM (FREEZE) pg_database');
}
