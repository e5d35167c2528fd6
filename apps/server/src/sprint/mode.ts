import { countedOf } from '@raiders/engine';
import { SprintSetup, type SetupOf } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import { PagedList } from '../db/paged-list.ts';
import { Prisma } from '../generated/client.ts';
import {
  COUNTS,
  flipTime,
  recordTime,
  recountRun,
  type Leaderboards,
} from '../leaderboards/bests.ts';
import { mayRank } from '../matches/standing.ts';
import { RESULT_FIELDS, resultOf } from '../matches/stored.ts';
import type { Mode } from '../mode.ts';
import { weekOf } from '../ops/time.ts';
import { averageOf } from './average.ts';
import { awards } from './awards.ts';
import { ALL_TIME, readBestAverage, readBestRun } from './record.ts';
import { sprintRoutes } from './routes.ts';
import { awardTrophies, readTrophies, weekLeaderboard } from './trophies.ts';

const leaderboards: Leaderboards = {
  names: [ALL_TIME],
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

  lateLogs: {},
  ranks: (_, { outcome }) => outcome === 'cleared',
  recount: (tx, run) => recountRun(tx, leaderboards, run),

  async settle(context, tx, { runs: [run] }, [outcome]) {
    if (!run?.playerId || !outcome) return [];
    const { id: runId, playerId } = run;
    await lockPlayers(tx, [playerId]);
    const counted = countedOf(outcome);
    const timeMs = counted.outcome === 'cleared' && mayRank(run) ? counted.timeMs : null;
    const { week, earlier: restsOn } = await tx.sprintRun.update({
      where: { runId },
      data: { timeMs },
    });
    const earlier = await tx.sprintRun.findMany({
      where: { runId: { in: restsOn } },
      include: { run: { select: RESULT_FIELDS } },
    });
    const averageMs = averageOf([...earlier.map((one) => one.timeMs), timeMs]);
    if (averageMs === null) return [];

    const bestBefore = await readBestAverage(tx, playerId);
    const points = earlier.reduce(
      (sum, { run }) => sum + (run.result ? countedOf(resultOf(run)).score.total : 0),
      counted.score.total,
    );
    const worst = [...earlier, { runId, timeMs }].flatMap((one) =>
      one.timeMs === null ? [one.runId] : [],
    );
    const achievedAt = new Date(context.clock.now());
    const entry = { runId, playerId, timeMs: averageMs, points, achievedAt, restsOn, worst };
    await recordTime(tx, leaderboards, { ...entry, board: ALL_TIME });
    if (earlier.every((one) => one.week === week)) {
      await recordTime(tx, leaderboards, { ...entry, board: weekLeaderboard(week) });
      await tx.sprintWeek.createMany({ data: { week }, skipDuplicates: true });
    }
    return [{ newBest: (await readBestAverage(tx, playerId)) !== bestBefore }];
  },

  outlivesPlayer: false,
  // Each row names the runs before it, so no average that joins the two players' runs is ranked.
  // Otherwise an account could add the best of many guests to its own.
  async merge(_, tx, guestId, accountId) {
    await tx.sprintRun.updateMany({ where: { playerId: guestId }, data: { playerId: accountId } });
  },

  export: async (db, playerId) => ({
    sprintRuns: new PagedList<{ serial: number }>(async (take, last) => {
      const rows = await db.sprintRun.findMany({
        where: { playerId, serial: { gt: last?.serial } },
        include: { run: { select: { ranked: { where: { board: ALL_TIME } } } } },
        orderBy: { serial: 'asc' },
        take,
      });
      return rows.map(
        ({
          run: {
            ranked: [average],
          },
          ...row
        }) => ({ ...row, averageMs: average ? flipTime(average.score) : null }),
      );
    }),
    trophies: await readTrophies(db, playerId),
  }),

  profile: async (db, playerId) => ({
    trophies: await readTrophies(db, playerId),
    bestSprintMs: await readBestAverage(db, playerId),
  }),

  async progress(db, playerId, mondays) {
    const mine = Prisma.sql`"playerId" = ${playerId} AND board = ${ALL_TIME}`;
    // Sorted first, so that only each week's best need be checked.
    const weeks = await db.$queryRaw<{ week: string; score: number }[]>(Prisma.sql`
      SELECT to_char(monday, 'YYYY-MM-DD') AS week, score FROM unnest(${mondays}::timestamp[]) AS monday, LATERAL (
        SELECT score FROM (
          SELECT "achievedAt" AS at, score FROM "RankedRun" WHERE ${mine}
            AND "achievedAt" >= monday AND "achievedAt" < monday + '1 week' ORDER BY score + 0 DESC OFFSET 0
        ) AS sorted
        WHERE (SELECT bool_or(${COUNTS}) FROM "RankedRun" ranked WHERE ${mine} AND "achievedAt" = at AND score = sorted.score)
        LIMIT 1
      ) AS best ORDER BY monday`);
    return {
      sprints: weeks.map(({ week, score }) => ({ week, value: flipTime(score) })),
      bestSprintMs: await readBestAverage(db, playerId),
      bestRunMs: (await readBestRun(db, playerId))?.timeMs ?? null,
    };
  },
};
