// Any day's board, once it is dealt: its results, the calendar, and practice.
import { parseBoard } from '@raiders/engine';
import { dailyLeaderboard, Refusal, type DayView, type Calendar } from '@raiders/protocol';
import { prepared, type Sql } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';
import { readHeat, type Heat } from '../heats/heats.ts';
import { readSpread } from '../leaderboards/ranks.ts';
import { startSolo, type SoloMatch } from '../matches/solo.ts';
import { resultOf } from '../matches/stored.ts';
import type { Services } from '../mode.ts';
import { dayOf } from '../ops/time.ts';
import { readStreak } from './streak.ts';

export function pastDayRoutes({ context, route, matches }: Services): void {
  const { db, clock } = context;

  route('GET /api/daily/days/:day', async ({ me, params: { day } }) => ({
    dealt: (await db.prisma.heat.count({ where: { id: day } })) > 0,
    ranked: me && (await readTry(db.sql, me.id, day)),
    streak: me ? await readStreak(db.sql, me.id, day, clock.now()) : 0,
    spread: await readSpread(db.sql, dailyLeaderboard(day)),
  }));

  route('GET /api/daily/months/:month', async ({ me, params: { month } }) => {
    const days = Array.from(
      { length: 31 },
      (_, index) => `${month}-${String(index + 1).padStart(2, '0')}`,
    );
    return {
      days: await db.sql.$queryRaw<Calendar['days']>(prepared`
        SELECT h.id AS day, (
          SELECT CASE WHEN open THEN 'unfinished' ELSE result->>'outcome' END FROM "Run"
          WHERE "matchId" = (SELECT "matchId" FROM "Try" WHERE "heatId" = h.id AND "playerId" = ${me?.id ?? null})
        ) AS outcome
        FROM "Heat" h WHERE h.id = ANY(${days}) ORDER BY day`),
    };
  });

  route('POST /api/daily/days/:day/runs', ({ me, params: { day } }) =>
    startSolo(matches, me.id, async (tx) => {
      // Practice on today's board would give it away before the ranked try.
      const heat = day < dayOf(clock.now()) && (await readHeat(tx, day));
      if (!heat) throw new Refusal('not-found');
      const open = (await matches.findOpen(tx, me.id, 'daily')).find(
        ({ setup }) => setup.day === day,
      );
      return open ? { resume: open.matchId } : planPractice(tx, heat, me.id);
    }),
  );
}

export async function readTry(db: Sql, playerId: string, day: string): Promise<DayView['ranked']> {
  const [run] = await db.$queryRaw<
    { matchId: string; runId: string; result: unknown; unranked: string | null }[]
  >(prepared`
    SELECT "matchId", id AS "runId", result, unranked FROM "Try" t JOIN "Run" USING ("matchId")
    WHERE "heatId" = ${day} AND t."playerId" = ${playerId}`);
  return run
    ? { matchId: run.matchId, runId: run.runId, result: run.result ? resultOf(run) : null }
    : null;
}

/** Practice is on the player's own copy of the board, if they have had one. */
export async function planPractice(
  tx: Tx,
  { id: day, rules, board }: Heat,
  playerId: string,
): Promise<SoloMatch> {
  const tried = await tx.match.findFirst({
    where: { try: { heatId: day, playerId } },
    select: { board: true },
  });
  return {
    setup: { mode: 'daily', day, practice: true },
    rules,
    board: tried ? parseBoard(tried.board) : board,
    countdown: true,
  };
}
