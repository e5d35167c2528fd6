// The expedition's leaderboards, which rank by depth and then by score.
import type { Expedition } from '@raiders/engine';
import type { Tx } from '../db/transaction.ts';
import { recordScore, refreshBests, type Boards } from '../leaderboards/bests.ts';
import { weekOf } from '../ops/time.ts';

const ALL_TIME = 'expedition';
const weekBoard = (now: number) => `${ALL_TIME}-${weekOf(now)}`;

/** One number orders a board: so much for each board cleared, and the score on top. */
const PER_DEPTH = 10_000_000;
/** Far past where the bank pays nothing. With it, that number keeps to nine digits. */
const DEEPEST = 99;

export const boards: Boards = {
  find(name, now, period) {
    if (name !== ALL_TIME) return undefined;
    return period === 'week' ? weekBoard(now) : name;
  },
  unpack: (packed) => ({ depth: Math.floor(packed / PER_DEPTH), score: packed % PER_DEPTH }),
};

/** Enters an expedition as it stands after one of its boards, so that one left in camp counts too. */
export async function rankExpedition(
  tx: Tx,
  { depth, score }: Expedition,
  run: { runId: string; playerId: string; restsOn: string[] },
  now: number,
): Promise<void> {
  const packed = Math.min(depth, DEEPEST) * PER_DEPTH + Math.min(score, PER_DEPTH - 1);
  for (const board of [ALL_TIME, weekBoard(now)])
    await recordScore(tx, boards, { ...run, board, score: packed, achievedAt: new Date(now) });
}

export async function unrank(tx: Tx, playerId: string, runId: string): Promise<void> {
  const rows = await tx.rankedRun.findMany({ where: { runId } });
  await tx.rankedRun.deleteMany({ where: { runId } });
  await refreshBests(
    tx,
    [boards],
    playerId,
    rows.map(({ board }) => board),
  );
}
