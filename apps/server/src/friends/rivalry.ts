// Two players' record, from the meetings that the database keeps.
import type { Rivalry } from '@raiders/protocol';
import type { Sql } from '../db/sql.ts';
import { Prisma } from '../generated/client.ts';

const MEETINGS_SHOWN = 30;

/** In SQL: a table `record` of one row, with a player's `wins` and `losses` against a rival. */
export const recordOf = (playerId: string, rivalId: Prisma.Sql | string): Prisma.Sql => Prisma.sql`(
  SELECT count(*) FILTER (WHERE lead > 0)::int AS wins, count(*) FILTER (WHERE lead < 0)::int AS losses
  FROM "Meeting" WHERE "playerId" = ${playerId} AND "rivalId" = ${rivalId}
) AS record`;

export async function readHeadToHead(db: Sql, playerId: string, rivalId: string) {
  const [record] = await db.$queryRaw<[Rivalry['headToHead']]>(
    Prisma.sql`SELECT * FROM ${recordOf(playerId, rivalId)}`,
  );
  return record;
}

type Meeting = Omit<Rivalry['history'][number], 'at' | 'outcome'> & { at: Date; lead: number };

/** Their record, their latest meetings, and who has won how many in a row. */
export async function readRivalry(
  db: Sql,
  playerId: string,
  rivalId: string,
): Promise<Pick<Rivalry, 'headToHead' | 'run' | 'history'>> {
  const theirs = Prisma.sql`"Meeting" m WHERE "playerId" = ${playerId} AND "rivalId" = ${rivalId}`;
  // Runs are found by their match alone, since a veteran has too many to look through.
  const latest = await db.$queryRaw<Meeting[]>(Prisma.sql`
    SELECT at, lead, CASE WHEN "isDuel" THEN "contestId" END AS "duelId", ARRAY["timeMs", "rivalMs"] AS "timesMs",
      (SELECT min(id) FILTER (WHERE "playerId" = m."playerId") FROM "Run" WHERE "matchId" = m."matchId") AS "runId"
    FROM (SELECT * FROM ${theirs} ORDER BY at DESC LIMIT ${MEETINGS_SHOWN}) AS m ORDER BY at DESC`);
  const lead = latest[0]?.lead ?? 0;
  const [{ inRow }] = await db.$queryRaw<[{ inRow: number }]>(Prisma.sql`
    SELECT count(*)::int AS "inRow" FROM ${theirs}
      AND at > coalesce((SELECT at FROM ${theirs} AND lead <> ${lead} ORDER BY at DESC LIMIT 1), '-infinity')`);
  return {
    headToHead: await readHeadToHead(db, playerId, rivalId),
    run: lead * inRow,
    history: latest.map(({ at, lead, ...meeting }) => ({
      ...meeting,
      at: +at,
      outcome: lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tied',
    })),
  };
}
