// A club's table for one week, worked out from its members' daily tries.
import { weekPointsOf, type Player } from '@raiders/engine';
import { PLAYER_JSON } from '../accounts/players.ts';
import { prepared, type Sql } from '../db/sql.ts';
import { Prisma } from '../generated/client.ts';
import { DAY_MS, dayOf, WEEK_MS } from '../ops/time.ts';

export const endOf = (week: string): Date => new Date(Date.parse(week) + WEEK_MS);

export interface Row {
  readonly player: Player;
  /** From Monday. Null for a day without a try that counts. */
  readonly days: (number | null)[];
  /** The same, for the times of the tries that cleared. */
  readonly timesMs: (number | null)[];
  readonly points: number;
  readonly place: number | null;
}

/** Equal points share a place, and no points earn none. */
export function placesBy(points: readonly number[]): (number | null)[] {
  const sorted = [...points].sort((a, b) => b - a);
  return points.map((own) => (own > 0 ? 1 + sorted.indexOf(own) : null));
}

/** In SQL, over a row of "Try": whether it is on one of this week's daily boards. */
export function isInWeek(week: string): Prisma.Sql {
  const end = endOf(week);
  // The board's day decides. The start, which may be a moment after midnight, is for the index.
  return Prisma.sql`mode = 'daily' AND "startedAt" >= ${new Date(week)} AND "startedAt" < ${new Date(+end + DAY_MS)}
    AND "heatId" BETWEEN ${week} AND ${dayOf(+end - 1)}`;
}

/** One player's points for a week, of either kind. */
export async function readWeekPoints(db: Sql, playerId: string, week: string) {
  const tries = await db.$queryRaw<{ fair: number; plain: number }[]>(prepared`
    SELECT "fairPoints" AS fair, "plainPoints" AS plain FROM "Try"
    WHERE "playerId" = ${playerId} AND ${isInWeek(week)} AND "fairPoints" IS NOT NULL`);
  return (fair: boolean) => weekPointsOf(tries.map((tried) => (fair ? tried.fair : tried.plain)));
}

/** Those who were members before the week ended, best first. All their tries of that week count. */
export async function readTable(
  db: Sql,
  { id, fair }: { id: string; fair: boolean },
  week: string,
): Promise<Row[]> {
  const members = await db.$queryRaw<
    { player: Player; heats: string[] | null; points: number[]; timesMs: (number | null)[] }[]
  >(prepared`
    SELECT ${PLAYER_JSON} AS player, tries.*
    FROM "ClubMember" m JOIN "Player" ON "Player".id = m."playerId", LATERAL (
      SELECT json_agg("heatId") AS heats,
        json_agg(CASE WHEN ${fair} THEN "fairPoints" ELSE "plainPoints" END) AS points,
        json_agg(CASE WHEN outcome = 'cleared' THEN times[cardinality(times)] END) AS "timesMs"
      FROM "Try" WHERE "playerId" = m."playerId" AND ${isInWeek(week)} AND "fairPoints" IS NOT NULL
    ) AS tries
    WHERE "clubId" = ${id} AND "joinedAt" < ${endOf(week)} AND NOT banned ORDER BY "joinedAt", m."playerId"`);

  const dates = Array.from({ length: 7 }, (_, day) => dayOf(Date.parse(week) + day * DAY_MS));
  const rows = members.map(({ player, heats, points, timesMs }) => {
    const byDay = (figures: (number | null)[]) =>
      dates.map((date) => (heats && figures[heats.indexOf(date)]) ?? null);
    const days = byDay(points);
    return { player, days, timesMs: byDay(timesMs), points: weekPointsOf(days) };
  });
  rows.sort((a, b) => b.points - a.points);
  const places = placesBy(rows.map(({ points }) => points));
  return rows.map((row, index) => ({ ...row, place: places[index] ?? null }));
}
