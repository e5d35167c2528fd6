// Any day's board, once it is dealt: its results, the calendar, and practice.
import { parseBoard } from '@raiders/engine';
import { dailyLeaderboard, Refusal } from '@raiders/protocol';
import { readSpread } from '../leaderboards/ranks.ts';
import { startSolo } from '../matches/solo.ts';
import { StoredResult, StoredRules } from '../matches/stored.ts';
import type { Services } from '../mode.ts';
import { dayOf } from '../ops/time.ts';
import { streakOf } from './days.ts';

const WITH_RUN = { match: { select: { runs: { select: { id: true, result: true } } } } } as const;

export function pastDayRoutes({ context, route, matches }: Services): void {
  const { db, clock } = context;
  const { dailyTry, dailyBoard: dealt } = db.prisma;

  route('GET /api/daily/days/:day', async ({ me, params: { day } }) => {
    const playerId = me.id;
    const tries = await dailyTry.findMany({ where: { playerId }, select: { day: true } });
    const tried = await dailyTry.findFirst({ where: { playerId, day }, include: WITH_RUN });
    const run = tried?.match.runs[0];
    const result = StoredResult.nullable().parse(run?.result ?? null);
    return {
      dealt: (await dealt.count({ where: { day } })) > 0,
      ranked: tried && run ? { matchId: tried.matchId, runId: run.id, result } : null,
      streak: streakOf(new Set(tries.map((one) => one.day)), Date.parse(day)),
      spread: await readSpread(db.sql, dailyLeaderboard(day)),
    };
  });

  route('GET /api/daily/months/:month', async ({ me, params: { month } }) => {
    const day = { gte: `${month}-01`, lte: `${month}-31` };
    const boards = await dealt.findMany({
      where: { day },
      select: { day: true },
      orderBy: { day: 'asc' },
    });
    const tries = await dailyTry.findMany({ where: { playerId: me.id, day }, include: WITH_RUN });
    return {
      days: boards.map(({ day }) => {
        const run = tries.find((tried) => tried.day === day)?.match.runs[0];
        const result = StoredResult.nullable().parse(run?.result ?? null);
        return { day, outcome: result?.outcome ?? (run ? 'unfinished' : null) };
      }),
    };
  });

  route('POST /api/daily/days/:day/runs', ({ me, params: { day } }) =>
    startSolo(matches, me.id, async (tx) => {
      // Practice on today's board would give it away before the ranked try.
      const past = day < dayOf(clock.now()) && (await tx.dailyBoard.findUnique({ where: { day } }));
      if (!past) throw new Refusal('not-found');
      const open = (await matches.findOpen(tx, me.id, 'daily')).find(
        ({ setup }) => setup.day === day,
      );
      if (open) return { resume: open.matchId };
      return {
        setup: { mode: 'daily', day, practice: true },
        rules: StoredRules.parse(past.rules),
        board: parseBoard(past.board),
        countdown: true,
      };
    }),
  );
}
