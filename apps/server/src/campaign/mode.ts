import { editionOf, findLevel, levelResultOf, LEVELS } from '@raiders/engine';
import { CampaignSetup, levelLeaderboard, type SetupOf } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import { rankRun, recountRun, timeLeaderboard, type Leaderboards } from '../leaderboards/bests.ts';
import { isCredible } from '../matches/standing.ts';
import type { Mode } from '../mode.ts';
import { awards } from './awards.ts';
import { mergeBag, spendOffline, spendProp } from './bag.ts';
import { mergeProgress, readJourney, recordResult, recountBests } from './progress.ts';
import { campaignRoutes } from './routes.ts';

/** Each level's, one for every edition. The total takes the best of them, so it never falls. */
const LEVEL_LEADERBOARDS = LEVELS.map(({ number, edition }) =>
  Array.from({ length: edition }, (_, index) => levelLeaderboard(number, index + 1)),
);

const names = ['campaign', ...LEVEL_LEADERBOARDS.flat()];

const leaderboards: Leaderboards = {
  names,
  find: (name) => names.find((board) => board === name),
  byTime: (board) => (board === 'campaign' ? undefined : timeLeaderboard(board)),
  totals: { campaign: LEVEL_LEADERBOARDS },
  main: 'campaign',
};

export const campaign: Mode<SetupOf<'campaign'>> = {
  setup: CampaignSetup,
  yieldsTo: 'its own kind',
  sweepsEmpty: true,
  leaderboards,
  awards,
  serve: campaignRoutes,
  spend: spendProp,

  lateLogs: { spend: spendOffline },
  ranks: (_, { outcome }) => outcome === 'cleared',

  async recount(tx, run) {
    await recountRun(tx, leaderboards, run);
    await recountBests(tx, run.playerId, run.setup.level);
  },

  async settle(context, tx, { setup, rules, runs: [run] }, [outcome]) {
    const level = findLevel(setup.level);
    if (!run?.playerId || !outcome || !level) return [];
    const result = levelResultOf(level, run.game, outcome);
    if (!result.clear && !result.timedOut) return [];

    await lockPlayers(tx, [run.playerId]);
    const reward = await recordResult(tx, run.playerId, level, result, isCredible(run.unranked));
    const board = levelLeaderboard(level.number, editionOf(rules));
    if (result.clear) await rankRun(context, tx, { leaderboards, board }, run, outcome);
    return [reward];
  },

  outlivesPlayer: false,

  async merge(_, tx, guestId, accountId) {
    await mergeProgress(tx, guestId, accountId);
    await mergeBag(tx, guestId, accountId);
  },

  export: async (db, playerId) => ({
    progress: await db.progress.findMany({ where: { playerId } }),
    bag: await db.bagItem.findMany({ where: { playerId } }),
  }),

  profile: async (db, playerId) => ({
    levels: (await readJourney(db, playerId)).levels.flatMap(
      ({ number, stars, bestScore, bestTimeMs, editionTimes, crown }) =>
        stars > 0 ? [{ number, stars, bestScore, bestTimeMs, editionTimes, crown }] : [],
    ),
  }),
};
