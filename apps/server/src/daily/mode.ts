import { dailyLeaderboard, DailySetup, Day, type SetupOf } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { PagedList } from '../db/paged-list.ts';
import { rankRun, recountRun, timeLeaderboard, type Leaderboards } from '../leaderboards/bests.ts';
import type { Mode } from '../mode.ts';
import { dayOf } from '../ops/time.ts';
import { awards } from './awards.ts';
import { pastDayRoutes } from './past.ts';
import { dailyRoutes } from './routes.ts';

const leaderboards: Leaderboards = {
  find(name, now) {
    const day = name === 'daily' ? dayOf(now) : Day.safeParse(/^daily-(.*)/s.exec(name)?.[1]).data;
    return day && dailyLeaderboard(day);
  },
  byTime: timeLeaderboard,
};

export const daily: Mode<SetupOf<'daily'>> = {
  setup: DailySetup,
  yieldsTo: 'nothing',
  leaderboards,
  awards,
  serve(services) {
    dailyRoutes(services);
    pastDayRoutes(services);
  },
  mayWatch: (context, { setup }, viewerId) => maySeeDailyBoard(context, setup.day, viewerId),

  lateLogs: {},
  ranks: ({ practice }) => (practice ? 'practice' : true),
  recount: (tx, run) => recountRun(tx, leaderboards, run),

  async settle(context, tx, { setup, runs: [run] }, [outcome]) {
    if (!run?.playerId || !outcome) return [];
    await lockPlayers(tx, [run.playerId]);
    // The day is the one that the run began on, even if it ended on the next.
    await rankRun(context, tx, { leaderboards, board: dailyLeaderboard(setup.day) }, run, outcome);
    return [];
  },

  // Guests are free, so an account could otherwise pick the best of many tries.
  keepsGuestRank: false,
  outlivesPlayer: false,

  /**
   * The guest has already seen those boards, so their tries become the account's, and count toward
   * its streak.
   */
  async merge(_, tx, guestId, accountId) {
    await tx.$executeRaw`
      UPDATE "DailyTry" SET "playerId" = ${accountId} WHERE "playerId" = ${guestId}
        AND day NOT IN (SELECT day FROM "DailyTry" WHERE "playerId" = ${accountId})`;
  },

  async progress(db, playerId) {
    const where = { playerId, board: { startsWith: dailyLeaderboard('') }, points: null };
    return { bestDaily: (await db.best.aggregate({ where, _max: { score: true } }))._max.score };
  },

  export: async (db, playerId) => ({
    dailyTries: new PagedList<{ day: string }>((take, last) =>
      db.dailyTry.findMany({
        where: { playerId, day: { gt: last?.day } },
        orderBy: { day: 'asc' },
        take,
      }),
    ),
  }),
};

/** A board stays hidden from a viewer for as long as it could help their ranked try. */
export async function maySeeDailyBoard(
  { db, clock }: Context,
  day: string,
  viewerId: string | null,
): Promise<boolean> {
  const tried = await db.prisma.dailyTry.findUnique({
    where: { playerId_day: { playerId: viewerId ?? '', day } },
    select: { match: { select: { dueAt: true } } },
  });
  return tried ? tried.match.dueAt === null : day < dayOf(clock.now());
}
