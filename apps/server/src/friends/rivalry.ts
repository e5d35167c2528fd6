import { prepared, type Sql } from '../db/sql.ts';

/** Gives a player's record against each rival, over the races that both ran in. */
export async function readHeadToHead(db: Sql, playerId: string, rivalIds: readonly string[]) {
  const rows = await db.$queryRaw<{ rivalId: string; wins: number; losses: number }[]>(prepared`
    SELECT theirs."playerId" AS "rivalId",
      count(*) FILTER (WHERE mine.result->'place' < theirs.result->'place')::int AS wins,
      count(*) FILTER (WHERE mine.result->'place' > theirs.result->'place')::int AS losses
    FROM "Run" mine JOIN "Run" theirs USING ("matchId")
    WHERE mine."playerId" = ${playerId} AND theirs."playerId" = ANY(${rivalIds}) AND NOT mine.open
      AND mine.unranked IS DISTINCT FROM 'struck' AND theirs.unranked IS DISTINCT FROM 'struck'
    GROUP BY 1`);
  return (rivalId: string) => {
    const { wins = 0, losses = 0 } = rows.find((row) => row.rivalId === rivalId) ?? {};
    return { wins, losses };
  };
}
