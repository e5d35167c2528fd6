import { dailyLeaderboard, DailySetup, dare, Day, type SetupOf } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import { friendsOf } from '../friends/relations.ts';
import { Prisma } from '../generated/client.ts';
import { endTry, maySeeHeat } from '../heats/heats.ts';
import { exportTries } from '../heats/lifecycle.ts';
import { readRivals } from '../heats/rivals.ts';
import { rankRun, recountRun, timeLeaderboard, type Leaderboards } from '../leaderboards/bests.ts';
import { readShownRun } from '../matches/shown.ts';
import type { Mode } from '../mode.ts';
import { dayOf } from '../ops/time.ts';
import { awards } from './awards.ts';
import { pastDayRoutes } from './past.ts';
import { dailyRoutes } from './routes.ts';

const leaderboards: Leaderboards = {
  names: ['daily'],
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
  mayWatch: (context, { setup }, viewerId) => maySeeHeat(context, setup.day, viewerId),

  rivalsOf: async ({ db }, { id, runs: [run] }) =>
    readRivals(db.sql, id, { among: Prisma.sql`SELECT id FROM ${friendsOf(run?.playerId ?? '')}` }),

  lateLogs: {},
  ranks: ({ practice }) => (practice ? 'practice' : true),
  recount: (tx, run) => recountRun(tx, leaderboards, run),

  async settle(context, tx, match, [outcome]) {
    const {
      setup,
      runs: [run],
    } = match;
    if (!run?.playerId || !outcome) return [];
    await lockPlayers(tx, [run.playerId]);
    await endTry(context, tx, match, outcome);
    // The day is the one that the run began on, even if it ended on the next.
    await rankRun(context, tx, { leaderboards, board: dailyLeaderboard(setup.day) }, run, outcome);
    return [];
  },

  outlivesPlayer: false,

  async progress(db, playerId) {
    const where = { playerId, board: { startsWith: dailyLeaderboard('') }, points: null };
    return { bestDaily: (await db.best.aggregate({ where, _max: { score: true } }))._max.score };
  },

  export: async (db, playerId) => ({
    dailyTries: exportTries(db, playerId, 'daily', 'day'),
  }),

  previews: ({ context: { db } }) => ({
    async '/daily'({ run = '' }) {
      const shown = await readShownRun(db.sql, run);
      return shown?.mode === 'daily' ? dare(shown.name, shown.timeMs, 'daily') : undefined;
    },
  }),
};
