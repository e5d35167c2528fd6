// Any day's board, once it is dealt: its results, the calendar, and practice.
import { parseBoard } from '@raiders/engine';
import { dailyLeaderboard, Refusal } from '@raiders/protocol';
import { readSpread } from '../leaderboards/ranks.ts';
import { startSolo } from '../matches/solo.ts';
import { RESULT_FIELDS, resultOf, StoredRules } from '../matches/stored.ts';
import type { Services } from '../mode.ts';
import { dayOf } from '../ops/time.ts';
import { readStreak } from './streak.ts';

const WITH_RUN = {
  match: { select: { runs: { select: { id: true, ...RESULT_FIELDS } } } },
} as const;

export function pastDayRoutes({ context, route, matches }: Services): void {
  const { db, clock } = context;
  const { dailyTry, dailyBoard: dealt } = db.prisma;

  route('GET /api/daily/days/:day', async ({ me, params: { day } }) => {
    const playerId = me.id;

    const tried = await dailyTry.findFirst({ where: { playerId, day }, include: WITH_RUN });
    const run = tried?.match.runs[0];
    const result = run?.result ? resultOf(run) : null;
    return {
      dealt: (await dealt.count({ where: { day } })) > 0,
      ranked: tried && run ? { matchId: tried.matchId, runId: run.id, result } : null,
      streak: await readStreak(db.sql, playerId, day, clock.now()),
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
        const result = run?.result ? resultOf(run) : null;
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
