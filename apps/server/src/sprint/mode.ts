import { SprintSetup, type SetupOf } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import { PagedList } from '../db/paged-list.ts';
import { recordTime, type Leaderboards } from '../leaderboards/bests.ts';
import { isRecorded, vetRun } from '../leaderboards/vetting.ts';
import { StoredResult } from '../matches/stored.ts';
import type { Mode } from '../mode.ts';
import { weekOf } from '../ops/time.ts';
import { averageOf } from './average.ts';
import { awards } from './awards.ts';
import { readBests, sprintRoutes } from './routes.ts';
import { awardTrophies, readTrophies, weekLeaderboard } from './trophies.ts';

const ALL_TIME = 'sprint';

const leaderboards: Leaderboards = {
  find(name, now, period) {
    if (name !== ALL_TIME) return undefined;
    return period === 'week' ? weekLeaderboard(weekOf(now)) : name;
  },
  byTime: (board) => board,
  main: ALL_TIME,
};

/** Fresh boards against the clock. Each run makes an average with the four before it. */
export const sprint: Mode<SetupOf<'sprint'>> = {
  setup: SprintSetup,
  yieldsTo: 'nothing',
  leaderboards,
  awards,

  serve(services) {
    const { context } = services;
    sprintRoutes(services);
    context.jobs.every(context.limits.sweepMs, 'Awarding trophies', () => awardTrophies(context));
  },

  async settle(context, tx, { runs: [run] }, [outcome]) {
    if (!run?.playerId || !outcome) return [];
    const { id: runId, playerId } = run;
    await lockPlayers(tx, [playerId]);
    const verdict = outcome.outcome === 'cleared' ? await vetRun(context, tx, run, outcome) : null;
    const timeMs = verdict && isRecorded(verdict) ? outcome.timeMs : null;

    const { week, earlier: restsOn } = await tx.sprintRun.findUniqueOrThrow({ where: { runId } });
    const earlier = await tx.sprintRun.findMany({
      where: { runId: { in: restsOn } },
      include: { run: { select: { result: true } } },
    });
    const averageMs = averageOf([...earlier.map((one) => one.timeMs), timeMs]);
    const { bestAverageMs } = await readBests(tx, playerId);
    await tx.sprintRun.update({ where: { runId }, data: { timeMs, averageMs } });
    if (averageMs === null) return [{ ...verdict }];

    const points = earlier.reduce(
      (sum, { run }) => sum + (StoredResult.nullable().parse(run.result)?.score.total ?? 0),
      outcome.score.total,
    );
    const achievedAt = new Date(context.clock.now());
    const entry = { runId, playerId, timeMs: averageMs, points, achievedAt, restsOn };
    await recordTime(tx, leaderboards, { ...entry, board: ALL_TIME });
    if (earlier.every((one) => one.week === week)) {
      await recordTime(tx, leaderboards, { ...entry, board: weekLeaderboard(week) });
      await tx.sprintWeek.createMany({ data: { week }, skipDuplicates: true });
    }
    return [{ ...verdict, newBest: averageMs < (bestAverageMs ?? Infinity) }];
  },

  keepsGuestRank: true,
  outlivesPlayer: false,
  // Each row names the runs before it, so the two players' averages do not mix.
  async merge(_, tx, guestId, accountId) {
    await tx.sprintRun.updateMany({ where: { playerId: guestId }, data: { playerId: accountId } });
  },

  export: async (db, playerId) => ({
    sprintRuns: new PagedList<{ serial: number }>((take, last) =>
      db.sprintRun.findMany({
        where: { playerId, serial: { gt: last?.serial } },
        orderBy: { serial: 'asc' },
        take,
      }),
    ),
    trophies: await readTrophies(db, playerId),
  }),

  profile: async (db, playerId) => ({ trophies: await readTrophies(db, playerId) }),

  async progress(db, playerId, since) {
    const weeks = await db.sprintRun.groupBy({
      by: 'week',
      where: { playerId, week: { gte: since } },
      _min: { averageMs: true },
      orderBy: { week: 'asc' },
    });
    const { bestAverageMs, best } = await readBests(db, playerId);
    return {
      sprints: weeks.flatMap(({ week, _min: { averageMs: value } }) =>
        value ? [{ week, value }] : [],
      ),
      bestSprintMs: bestAverageMs,
      bestRunMs: best?.timeMs ?? null,
    };
  },
};
