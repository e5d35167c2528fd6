// The expedition's leaderboards, which rank by depth and then by score.
import type { Expedition } from '@raiders/engine';
import type { Tx } from '../db/transaction.ts';
import { recordScore, type Leaderboards } from '../leaderboards/bests.ts';
import { weekOf } from '../ops/time.ts';

const ALL_TIME = 'expedition';
const weekLeaderboard = (now: number) => `${ALL_TIME}-${weekOf(now)}`;

/** A leaderboard is ordered by one number: this much for each board cleared, plus the score. */
const PER_DEPTH = 10_000_000;
/** Nobody gets this deep. The cap keeps the packed number to nine digits. */
const DEEPEST = 99;

export const leaderboards: Leaderboards = {
  names: [ALL_TIME],
  find(name, now, period) {
    if (name !== ALL_TIME) return undefined;
    return period === 'week' ? weekLeaderboard(now) : name;
  },
  unpack: (packed) => ({ depth: Math.floor(packed / PER_DEPTH), score: packed % PER_DEPTH }),
};

/** Ranks an expedition after each of its boards, so that an unfinished one counts too. */
export async function rankExpedition(
  tx: Tx,
  { depth, score }: Expedition,
  run: { runId: string; playerId: string; restsOn: string[] },
  now: number,
): Promise<void> {
  const packed = Math.min(depth, DEEPEST) * PER_DEPTH + Math.min(score, PER_DEPTH - 1);
  for (const board of [ALL_TIME, weekLeaderboard(now)])
    await recordScore(tx, leaderboards, {
      ...run,
      board,
      score: packed,
      achievedAt: new Date(now),
    });
}
