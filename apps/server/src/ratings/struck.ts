import type { RatingChange } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import type { Tx } from '../db/transaction.ts';
import { setBest } from '../leaderboards/bests.ts';
import { resultOf } from '../matches/stored.ts';
import { RATING_LEADERBOARD } from './ratings.ts';
import { muOf, ratingOf } from './skill.ts';

/**
 * Takes back the points that a struck run won, and returns those that its rival lost to it. A
 * struck loss stays, or a strike would be a reward.
 */
export async function undoStruckWin(tx: Tx, { runId }: { runId: string }): Promise<void> {
  const struck = await tx.run.findFirst({ where: { id: runId, unranked: 'struck' } });
  if (!struck) return;
  const runs = await tx.run.findMany({ where: { matchId: struck.matchId, open: false } });
  await lockPlayers(
    tx,
    runs.flatMap(({ playerId }) => playerId ?? []),
  );
  for (const { id, playerId, result: stored } of runs) {
    const result = stored ? resultOf({ result: stored, unranked: null }) : null;
    const rating = result?.reward.rating;
    if (!playerId || !rating) continue;
    const isUndeserved = id === runId ? rating.after > rating.before : rating.after < rating.before;
    if (!isUndeserved) continue;

    await undoChange(tx, playerId, rating);
    // The result now shows no change, so a second strike finds nothing to undo.
    const reward = {
      ...result.reward,
      rating: { ...rating, after: rating.before, newTier: false },
    };
    await tx.run.update({ where: { id }, data: { result: { ...result, reward } } });
  }
}

/** Moves a rating, and every later one, back by its change. */
async function undoChange(tx: Tx, playerId: string, change: RatingChange): Promise<void> {
  const { before, after, races: number } = change;
  const mu = { gte: muOf(after - 0.5), lte: muOf(after + 0.5) };
  const first = await tx.rating.findFirst({ where: { playerId, number, mu } });
  // A guest's ratings do not pass to an account that has its own.
  if (!first) return;
  await tx.rating.updateMany({
    where: { playerId, number: { gte: first.number } },
    data: { mu: { decrement: muOf(after) - muOf(before) } },
  });
  const latest = await tx.rating.findFirst({ where: { playerId }, orderBy: { number: 'desc' } });
  const best = await tx.best.findFirst({ where: { playerId, board: RATING_LEADERBOARD } });
  if (best && latest) await setBest(tx, { ...best, score: ratingOf(latest) });
}
