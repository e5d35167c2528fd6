// Writes the leaderboards. Callers hold the lock on the player.
import type { Limits } from '@raiders/protocol';
import type { Outcome } from '../matches/modes.ts';
import type { Tx } from '../platform/database.ts';

export interface Score {
  readonly runId: string;
  readonly playerId: string;
  readonly board: string;
  readonly score: number;
  readonly achievedAt: Date;
}

/** Judged over the whole run, so that a burst after a stall does not count against anyone. */
export function isInhuman({ links, timeMs }: Outcome, { minMsPerLink }: Limits): boolean {
  return timeMs < links * minMsPerLink;
}

export async function recordScore(tx: Tx, score: Score): Promise<void> {
  await tx.rankedRun.create({ data: score });
  await refreshBests(tx, score.playerId, [score.board]);
}

/** Works a player's rows on these boards, and their campaign total, out from their ranked runs. */
export async function refreshBests(
  tx: Tx,
  playerId: string,
  boards: readonly string[],
): Promise<void> {
  for (const board of boards) {
    const best = await tx.rankedRun.findFirst({
      where: { playerId, board },
      orderBy: [{ score: 'desc' }, { achievedAt: 'asc' }],
    });
    if (best) await setBest(tx, best);
    else await tx.best.deleteMany({ where: { playerId, board } });
  }
  if (boards.some((board) => board.startsWith('level-'))) await refreshTotal(tx, playerId);
}

async function refreshTotal(tx: Tx, playerId: string): Promise<void> {
  const board = 'campaign';
  const levels = await tx.best.findMany({
    where: { playerId, board: { startsWith: 'level-' } },
    orderBy: { achievedAt: 'desc' },
  });
  const score = levels.reduce((sum, level) => sum + level.score, 0);
  if (levels[0]) await setBest(tx, { ...levels[0], board, score });
  else await tx.best.deleteMany({ where: { playerId, board } });
}

export async function setBest(
  tx: Tx,
  { playerId, board, score, achievedAt, runId }: Score,
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Best" AS old ("playerId", board, listed, score, "achievedAt", "runId")
    SELECT id, ${board}, "nameKey" IS NOT NULL AND NOT banned, ${score}, ${achievedAt}, ${runId}
    FROM "Player" WHERE id = ${playerId}
    ON CONFLICT ("playerId", board) DO UPDATE
    SET score = excluded.score, "achievedAt" = excluded."achievedAt", "runId" = excluded."runId"
    WHERE (old.score, old."runId") <> (excluded.score, excluded."runId")`;
}

export async function setListed(tx: Tx, playerId: string, listed: boolean): Promise<void> {
  await tx.best.updateMany({ where: { playerId }, data: { listed } });
}
