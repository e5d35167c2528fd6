import {
  findLevel,
  knownProps,
  LEVELS,
  starGifts,
  starsOf,
  type Game,
  type Level,
} from '@raiders/engine';
import { CampaignSetup, levelBoard, type Reward, type SetupOf } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import type { Tx } from '../db/transaction.ts';
import { timeBoard, type Boards } from '../leaderboards/bests.ts';
import { rankRun } from '../leaderboards/vetting.ts';
import type { Mode } from '../mode.ts';
import { awards } from './awards.ts';
import { grantProps, mergeBag, spendLate, spendProp } from './bag.ts';
import { mergeProgress, readLevels, recordClear } from './progress.ts';
import { campaignRoutes } from './routes.ts';

const LOSSES_PER_TOP_UP = 2;
/** Losing on purpose fills a bag no further than this. */
const TOP_UP_CAP = 2;

const LEVEL_BOARDS = LEVELS.map(({ number }) => levelBoard(number));

const boards: Boards = {
  find: (name) => ['campaign', ...LEVEL_BOARDS].find((board) => board === name),
  byTime: (board) => (board === 'campaign' ? undefined : timeBoard(board)),
  totals: { campaign: LEVEL_BOARDS },
  main: 'campaign',
};

export const campaign: Mode<SetupOf<'campaign'>> = {
  setup: CampaignSetup,
  yieldsTo: 'its own kind',
  sweepsEmpty: true,
  boards,
  awards,
  serve: campaignRoutes,
  spend: spendProp,

  lateLogs: {
    spend: spendLate,
    // A level can be played again for a rank, so anything that the player would miss comes first.
    prefers({ setup, rules }, claimed, delayed) {
      const level = findLevel(setup.level);
      const stars = (game: Game) => (level ? starsOf(level, game) : 0);
      return rules.relaxed || claimed.head > delayed.head || stars(claimed) > stars(delayed);
    },
  },

  async settle(context, tx, { setup, rules, runs: [run] }, [outcome]) {
    const level = findLevel(setup.level);
    if (!run?.playerId || !outcome || !level) return [];
    const { playerId } = run;
    await lockPlayers(tx, [playerId]);
    if (outcome.outcome === 'timeout') return [await recordLoss(tx, playerId, level)];
    if (outcome.outcome !== 'cleared') return [];

    const before = await tx.progress.findUnique({
      where: { playerId_level: { playerId, level: level.number } },
    });
    const hadStars = before?.stars ?? 0;
    const stars = starsOf(level, run.game);
    const score = outcome.score.total;
    await recordClear(tx, playerId, level.number, { stars, score, timeMs: outcome.timeMs });

    const verdict = rules.relaxed
      ? { unranked: 'relaxed' as const }
      : await rankRun(context, tx, { boards, board: levelBoard(level.number) }, run, outcome);
    const props = await grantProps(tx, playerId, starGifts(level, hadStars, stars));
    const newBest = score > (before?.bestScore ?? -1);
    return [{ stars, firstClear: hadStars === 0, newBest, props, ...verdict }];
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
    levels: (await readLevels(db, playerId)).flatMap(({ number, stars, bestScore, bestTimeMs }) =>
      bestScore === null || bestTimeMs === null ? [] : [{ number, stars, bestScore, bestTimeMs }],
    ),
  }),
};

async function recordLoss(tx: Tx, playerId: string, level: Level): Promise<Reward> {
  const [progress] = await tx.progress.updateManyAndReturn({
    where: { playerId, level: level.number },
    data: { losses: { increment: 1 } },
  });
  if (!progress || progress.losses % LOSSES_PER_TOP_UP !== 0) return {};
  return { props: await grantProps(tx, playerId, knownProps(level), TOP_UP_CAP) };
}
