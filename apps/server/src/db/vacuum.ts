import type { Pool } from 'pg';

export const VACUUM_MS = 60_000;

/** Autovacuum's own rule of thumb. */
const WORN_TABLES = `
  SELECT relid::regclass::text AS name FROM pg_stat_user_tables
  WHERE greatest(n_dead_tup, n_mod_since_analyze) > 50 + 0.2 * n_live_tup`;

/**
 * Stands in for autovacuum, which PGlite lacks. Without it dead rows stay for ever, and so do the
 * plans that were made while the tables were small.
 */
export async function vacuumWornTables(pool: Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(WORN_TABLES);
  for (const { name } of rows) await pool.query(`VACUUM (ANALYZE) ${name}`);
}
