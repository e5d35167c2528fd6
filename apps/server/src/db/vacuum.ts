// Replaces autovacuum, which PGlite lacks. All queries wait during a vacuum, so we do one table at
// a time.
import type { Pool } from 'pg';

export const VACUUM_MS = 60_000;
/**
 * PostgreSQL stops at an age of two billion transactions. Freezing far earlier leaves little to do
 * each time.
 */
const FREEZE_AGE = 1_000_000;

/**
 * Vacuuming a table larger than this, with its indexes, takes long enough for players to notice.
 */
const LARGE_BYTES = 4 * 2 ** 20;
/** A large table waits for a moment with no game in play, until it is this many times overdue. */
const MOST_OVERDUE = 10;
/** A game that began before this is paused, or has no clock. */
const LONGEST_GAME_MS = 15 * 60_000;

/** Tables that autovacuum's default rule would pick, including PostgreSQL's own. */
const BLOATED_TABLES = `
  SELECT relid::regclass::text AS name, greatest(n_dead_tup, n_ins_since_vacuum) / due >= ${MOST_OVERDUE} AS urgent
  FROM pg_stat_all_tables JOIN pg_class ON oid = relid, LATERAL (SELECT 50 + 0.2 * greatest(reltuples, 0)) AS rule (due)
  WHERE schemaname <> 'pg_toast' AND greatest(n_dead_tup, n_mod_since_analyze) > due`;

const OLD_TABLES = `
  SELECT oid::regclass::text AS name, age / $1 >= ${MOST_OVERDUE} AS urgent
  FROM pg_class, greatest(age(relfrozenxid), mxid_age(relminmxid)) AS age
  WHERE relkind IN ('r', 'm', 't') AND age > $1`;

const WOULD_DELAY_PLAYERS = `
  SELECT WHERE pg_total_relation_size($1) > ${LARGE_BYTES}
    AND EXISTS (SELECT FROM "Match" WHERE "dueAt" IS NOT NULL AND "startsAt" > $2)`;

/**
 * PGlite's one session cannot vacuum the template databases. They never change, so it is safe to
 * mark them frozen.
 */
const MARK_TEMPLATES_FROZEN = `
  UPDATE pg_database SET (datfrozenxid, datminmxid) =
    (SELECT datfrozenxid, datminmxid FROM pg_database WHERE datname = current_database())
  WHERE datistemplate`;

interface DueTable {
  readonly name: string;
  readonly urgent: boolean;
}

async function vacuum(pool: Pool, now: number, option: string, { name, urgent }: DueTable) {
  const since = new Date(now - LONGEST_GAME_MS).toISOString();
  if (urgent || !(await pool.query(WOULD_DELAY_PLAYERS, [name, since])).rowCount)
    await pool.query(`VACUUM (${option}) ${name}`);
}

/** Without it dead rows stay for ever, and so do the plans that were made while tables were small. */
export async function vacuumBloatedTables(pool: Pool, now: number): Promise<void> {
  const { rows } = await pool.query<DueTable>(BLOATED_TABLES);
  for (const table of rows) await vacuum(pool, now, 'ANALYZE', table);
}

/** Transaction ids wrap around, so old rows must be frozen before that happens. */
export async function freezeOldTables(pool: Pool, now: number, age = FREEZE_AGE): Promise<void> {
  const { rows } = await pool.query<DueTable>(OLD_TABLES, [age]);
  if (rows.length === 0) return;
  for (const table of rows) await vacuum(pool, now, 'FREEZE', table);
  await pool.query(MARK_TEMPLATES_FROZEN);
  // One more vacuum, which makes PostgreSQL notice the new ages and move its wraparound limit.
  await pool.query('VACUUM (FREEZE) pg_database');
}
