import type { Rivalry } from '@raiders/protocol';
import { prepared, type Sql } from '../db/sql.ts';
import { Prisma } from '../generated/client.ts';

const clearedIn = (run: string) =>
  Prisma.raw(`CASE WHEN ${run}.result->>'outcome' = 'cleared'
  THEN (coalesce(${run}.result->'counted', ${run}.result)->'timeMs')::int END`);

const lastLinkOf = (tried: string) =>
  Prisma.raw(
    `CASE WHEN ${tried}.outcome = 'cleared' THEN ${tried}.times[cardinality(${tried}.times)] END`,
  );

/** The live races and the duels in which a player and a rival both have a place. `lead` is 1 for a win. */
const meetingsOf = (playerId: string, rivalIds: readonly string[]) => Prisma.sql`(
  SELECT theirs."playerId" AS "rivalId", mine."matchId", NULL AS "duelId", NULL::timestamp AS "endedAt",
    sign((theirs.result->>'place')::int - (mine.result->>'place')::int) AS lead,
    ARRAY[${clearedIn('mine')}, ${clearedIn('theirs')}] AS "timesMs"
  FROM "Run" mine JOIN "Run" theirs USING ("matchId")
  WHERE mine."playerId" = ${playerId} AND theirs."playerId" = ANY(${rivalIds}) AND NOT mine.open
    AND theirs.id <> mine.id
    AND mine.unranked IS DISTINCT FROM 'struck' AND theirs.unranked IS DISTINCT FROM 'struck'
  UNION ALL
  SELECT theirs."playerId", mine."matchId", "heatId", greatest(mine."endedAt", theirs."endedAt"),
    sign(theirs.place - mine.place), ARRAY[${lastLinkOf('mine')}, ${lastLinkOf('theirs')}]
  FROM "Try" mine JOIN "Try" theirs USING ("heatId")
  WHERE mine."playerId" = ${playerId} AND theirs."playerId" = ANY(${rivalIds})
    AND mine.mode = 'duel' AND theirs.serial <> mine.serial
) AS meeting`;

/** Gives a player's record against each rival. */
export async function readHeadToHead(db: Sql, playerId: string, rivalIds: readonly string[]) {
  const rows = await db.$queryRaw<{ rivalId: string; wins: number; losses: number }[]>(prepared`
    SELECT "rivalId", count(*) FILTER (WHERE lead > 0)::int AS wins,
      count(*) FILTER (WHERE lead < 0)::int AS losses
    FROM ${meetingsOf(playerId, rivalIds)} GROUP BY 1`);
  return (rivalId: string) => {
    const { wins = 0, losses = 0 } = rows.find((row) => row.rivalId === rivalId) ?? {};
    return { wins, losses };
  };
}

const MEETINGS_SHOWN = 30;

type Meeting = Omit<Rivalry['history'][number], 'at'> & { at: Date };

/** Two players' record, their latest meetings, and who has won how many in a row. */
export async function readRivalry(
  db: Sql,
  playerId: string,
  rivalId: string,
): Promise<Pick<Rivalry, 'headToHead' | 'run' | 'history'>> {
  const meetings = await db.$queryRaw<Meeting[]>(prepared`
    SELECT coalesce("endedAt", "startsAt") AS at, "duelId", "timesMs", r.id AS "runId",
      CASE lead WHEN 1 THEN 'won' WHEN 0 THEN 'tied' ELSE 'lost' END AS outcome
    FROM ${meetingsOf(playerId, [rivalId])} JOIN "Match" m ON m.id = meeting."matchId"
      JOIN "Run" r ON r."matchId" = m.id AND r."playerId" = ${playerId}
    WHERE lead IS NOT NULL ORDER BY at DESC`);
  const count = (outcome: string) => meetings.filter((one) => one.outcome === outcome).length;
  const latest = meetings[0]?.outcome ?? 'tied';
  const broken = meetings.findIndex(({ outcome }) => outcome !== latest);
  return {
    headToHead: { wins: count('won'), losses: count('lost') },
    run: { won: 1, lost: -1, tied: 0 }[latest] * (broken < 0 ? meetings.length : broken),
    history: meetings.slice(0, MEETINGS_SHOWN).map((one) => ({ ...one, at: +one.at })),
  };
}
