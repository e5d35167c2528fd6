import { findLevel, starsOf, type Level } from '@raiders/engine';
import { levelBoard, type Reward } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import { isInhuman, recordScore } from '../leaderboards/bests.ts';
import type { Mode, SetupOf } from '../matches/modes.ts';
import type { Context } from '../platform/context.ts';
import type { Tx } from '../platform/database.ts';
import { grantProps, knownProps, spendProp, starGifts } from './bag.ts';
import { recordClear } from './progress.ts';

const LOSSES_PER_TOP_UP = 2;
/** Losing on purpose fills a bag no further than this. */
const TOP_UP_CAP = 2;

export function campaignMode({ clock, limits }: Context): Mode<SetupOf<'campaign'>> {
  return {
    replaces: ['campaign', 'race', 'ghost'],
    spend: spendProp,

    async reward(tx, { setup, rules, runs: [run] }, [outcome]) {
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

      const unranked = rules.relaxed ? 'relaxed' : isInhuman(outcome, limits) ? 'pace' : undefined;
      if (!unranked) {
        const achievedAt = new Date(clock.now());
        await recordScore(tx, {
          runId: run.id,
          playerId,
          board: levelBoard(level.number),
          score,
          achievedAt,
        });
      }
      const props = await grantProps(tx, playerId, starGifts(level, hadStars, stars));
      const newBest = score > (before?.bestScore ?? -1);
      return [{ stars, firstClear: hadStars === 0, newBest, props, unranked }];
    },
  };
}

async function recordLoss(tx: Tx, playerId: string, level: Level): Promise<Reward> {
  const [progress] = await tx.progress.updateManyAndReturn({
    where: { playerId, level: level.number },
    data: { losses: { increment: 1 } },
  });
  if (!progress || progress.losses % LOSSES_PER_TOP_UP !== 0) return {};
  return { props: await grantProps(tx, playerId, knownProps(level), TOP_UP_CAP) };
}
