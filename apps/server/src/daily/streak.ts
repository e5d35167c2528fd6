// The board changes at midnight UTC, but players count days in their own time zone. Games on two
// days in a row are always under 48 hours apart, so only a longer break ends a streak.
import { prepared, type Sql } from '../db/sql.ts';
import { Prisma } from '../generated/client.ts';
import { DAY_MS } from '../ops/time.ts';

const LONGEST_BREAK_MS = 2 * DAY_MS;

/** For each try whose run meets a condition: its `day`, when its board was last played, and the `streak` with it. */
export const streaksOf = (
  playerId: Prisma.Sql | string,
  counts?: Prisma.Sql,
): Prisma.Sql => Prisma.sql`(
  WITH tries AS (
    SELECT "heatId" AS day, "startedAt", greatest("startedAt", "practisedAt") AS "playedAt"
    FROM "Try" t WHERE "playerId" = ${playerId} AND mode = 'daily'
      AND ${counts ? Prisma.sql`(SELECT ${counts} FROM "Run" WHERE "matchId" = t."matchId")` : Prisma.sql`true`}
  ), breaks AS (
    SELECT *, "startedAt" - lag("playedAt") OVER (ORDER BY "startedAt") >= ${LONGEST_BREAK_MS}::int * interval '1 ms' AS broke FROM tries
  ), numbered AS (SELECT *, count(*) FILTER (WHERE broke) OVER (ORDER BY "startedAt") AS number FROM breaks)
  SELECT day, "startedAt", "playedAt", row_number() OVER (PARTITION BY number ORDER BY "startedAt")::int AS streak FROM numbered
) AS streaks`;

/** The streak as it stood at the end of a day, or stands now. */
export async function readStreak(
  db: Sql,
  playerId: string,
  day: string,
  now: number,
): Promise<number> {
  const [last] = await db.$queryRaw<{ playedAt: Date; streak: number }[]>(prepared`
    SELECT "playedAt", streak FROM ${streaksOf(playerId)} WHERE day <= ${day} ORDER BY "startedAt" DESC LIMIT 1`);
  const then = Math.min(now, Date.parse(day) + DAY_MS - 1);
  return last && then - +last.playedAt < LONGEST_BREAK_MS ? last.streak : 0;
}
