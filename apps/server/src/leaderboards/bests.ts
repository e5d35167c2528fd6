// Writes the leaderboards. Callers hold the lock on the player.
import type { Limits } from '@raiders/protocol';
import type { Tx } from '../db/transaction.ts';
import type { Outcome } from '../matches/match.ts';

/** A mode's leaderboards. */
export interface Boards {
  /** The name that one of them is stored under, given the name that was asked for. */
  find(name: string, now: number): string | undefined;
  /** Those whose score is the sum of a player's bests on others, and those others. */
  readonly totals?: Readonly<Record<string, readonly string[]>>;
}

interface BoardScore {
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

export async function recordScore(tx: Tx, boards: Boards, score: BoardScore): Promise<void> {
  await tx.rankedRun.create({ data: score });
  await refreshBests(tx, [boards], score.playerId, [score.board]);
}

/** Works a player's rows on the `changed` boards, and on their totals, out from their ranked runs. */
export async function refreshBests(
  tx: Tx,
  boards: readonly Boards[],
  playerId: string,
  changed: readonly string[],
): Promise<void> {
  for (const board of changed) {
    const best = await tx.rankedRun.findFirst({
      where: { playerId, board },
      orderBy: [{ score: 'desc' }, { achievedAt: 'asc' }],
    });
    if (best) await setBest(tx, best);
    else await tx.best.deleteMany({ where: { playerId, board } });
  }
  for (const [total, parts] of boards.flatMap(({ totals = {} }) => Object.entries(totals))) {
    if (changed.some((board) => parts.includes(board)))
      await refreshTotal(tx, playerId, total, parts);
  }
}

async function refreshTotal(
  tx: Tx,
  playerId: string,
  board: string,
  parts: readonly string[],
): Promise<void> {
  const bests = await tx.best.findMany({
    where: { playerId, board: { in: [...parts] } },
    orderBy: { achievedAt: 'desc' },
  });
  const score = bests.reduce((sum, best) => sum + best.score, 0);
  if (bests[0]) await setBest(tx, { ...bests[0], board, score });
  else await tx.best.deleteMany({ where: { playerId, board } });
}

export async function setBest(
  tx: Tx,
  { playerId, board, score, achievedAt, runId }: BoardScore,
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
