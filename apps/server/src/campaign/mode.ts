import { findLevel, levelResultOf, LEVELS, starsOf, type Game } from '@raiders/engine';
import { CampaignSetup, levelLeaderboard, type SetupOf } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import { timeLeaderboard, type Leaderboards } from '../leaderboards/bests.ts';
import { rankRun } from '../leaderboards/vetting.ts';
import type { Mode } from '../mode.ts';
import { awards } from './awards.ts';
import { mergeBag, spendOffline, spendProp } from './bag.ts';
import { mergeProgress, readJourney, recordResult } from './progress.ts';
import { campaignRoutes } from './routes.ts';

const LEVEL_LEADERBOARDS = LEVELS.map(({ number }) => levelLeaderboard(number));

const leaderboards: Leaderboards = {
  find: (name) => ['campaign', ...LEVEL_LEADERBOARDS].find((board) => board === name),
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

  lateLogs: {
    spend: spendOffline,
    // A level can be played again for a rank, so keep the stars and moves that the player saw, and
    // give up the rank.
    prefers({ setup, rules }, claimed, delayed) {
      const level = findLevel(setup.level);
      const stars = (game: Game) => (level ? starsOf(level, game) : 0);
      return rules.relaxed || claimed.head > delayed.head || stars(claimed) > stars(delayed);
    },
  },

  async settle(context, tx, { setup, rules, runs: [run] }, [outcome]) {
    const level = findLevel(setup.level);
    if (!run?.playerId || !outcome || !level) return [];
    const result = levelResultOf(level, run.game, outcome);
    if (!result.clear && !result.timedOut) return [];

    await lockPlayers(tx, [run.playerId]);
    const reward = await recordResult(tx, run.playerId, level, result);
    if (!result.clear) return [reward];
    if (rules.relaxed) return [{ ...reward, unranked: 'relaxed' }];
    const verdict = await rankRun(
      context,
      tx,
      { leaderboards, board: levelLeaderboard(level.number) },
      run,
      outcome,
    );
    return [{ ...reward, ...verdict }];
  },

  keepsGuestRank: true,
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
      ({ number, stars, bestScore, bestTimeMs }) =>
        bestScore === null || bestTimeMs === null ? [] : [{ number, stars, bestScore, bestTimeMs }],
    ),
  }),
};
