import type { Database } from '@raiders/server/db/database';

/** The rows in which a table that triggers keep differs from the view that defines it. */
export async function findStaleRows({ pool }: Database): Promise<unknown[]> {
  const differences = ['Played', 'Meeting'].map(
    (table) => `SELECT to_jsonb(stale) AS stale FROM (
      (TABLE "${table}" EXCEPT TABLE "${table}Now") UNION ALL (TABLE "${table}Now" EXCEPT TABLE "${table}")
    ) AS stale`,
  );
  return (await pool.query(differences.join(' UNION ALL '))).rows;
}
