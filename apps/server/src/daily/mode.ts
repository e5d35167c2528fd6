import { dailyLeaderboard, DailySetup, dare, Day, type SetupOf } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import { scoreTry } from '../clubs/points.ts';
import { clubmatesOf } from '../clubs/store.ts';
import { recountWeek } from '../clubs/weeks.ts';
import type { Tx } from '../db/transaction.ts';
import { friendsOf } from '../friends/relations.ts';
import { Prisma } from '../generated/client.ts';
import { endTry, maySeeHeat } from '../heats/heats.ts';
import { exportTries } from '../heats/lifecycle.ts';
import { readRivals } from '../heats/rivals.ts';
import { rankRun, recountRun, timeLeaderboard, type Leaderboards } from '../leaderboards/bests.ts';
import { readRunPreview } from '../matches/preview.ts';
import type { Mode } from '../mode.ts';
import { dayOf, weekOf } from '../ops/time.ts';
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

async function countInClubs(tx: Tx, runId: string, playerId: string, day: string): Promise<void> {
  if (await scoreTry(tx, runId)) await recountWeek(tx, playerId, weekOf(Date.parse(day)));
}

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

  async rivalsOf({ db }, { id, runs: [run] }) {
    const playerId = run?.playerId ?? '';
    const among = Prisma.sql`SELECT id FROM ${friendsOf(playerId)} UNION ${clubmatesOf(playerId)}`;
    return readRivals(db.sql, id, { among });
  },

  lateLogs: {},
  ranks: ({ practice }) => (practice ? 'practice' : true),

  async recount(tx, run) {
    await recountRun(tx, leaderboards, run);
    await countInClubs(tx, run.runId, run.playerId, run.setup.day);
  },

  async settle(context, tx, match, [outcome]) {
    const {
      setup,
      runs: [run],
    } = match;
    if (!run?.playerId || !outcome) return [];
    await lockPlayers(tx, [run.playerId]);
    await endTry(context, tx, match, outcome);
    await countInClubs(tx, run.id, run.playerId, setup.day);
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
      const shown = await readRunPreview(db.sql, run);
      return shown?.mode === 'daily' ? dare(shown.name, shown.timeMs, 'daily') : undefined;
    },
  }),
};
