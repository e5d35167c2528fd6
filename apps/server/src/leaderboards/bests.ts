// Writes the leaderboards. Callers hold the lock on the player.
import type { ScoreEntry } from '@raiders/engine';
import type { Queries, Tx } from '../db/transaction.ts';
import { HOUR_MS } from '../ops/time.ts';

/** A mode's leaderboards. */
export interface Boards {
  /** The name that one of them is stored under, given the name that was asked for. */
  find(name: string, now: number, period: 'week' | 'all'): string | undefined;
  /** Where a board's fastest times are stored, if it has any. */
  byTime?(board: string): string | undefined;
  /** Those whose score is the sum of a player's bests on others, and those others. */
  readonly totals?: Readonly<Record<string, readonly string[]>>;
  /** What a stored score stands for, where it packs more than points. */
  unpack?(score: number): Pick<ScoreEntry, 'score' | 'depth'>;
  /** The one that tells best how good a player is. */
  readonly main?: string;
}

interface BoardScore {
  readonly runId: string;
  readonly playerId: string;
  readonly board: string;
  readonly score: number;
  readonly points?: number | null;
  readonly achievedAt: Date;
  readonly restsOn?: string[];
}

export const timeBoard = (board: string): string => `${board}-time`;

/** Every board puts the highest first, so a time is stored as what it leaves of an hour, and back. */
export const flipTime = (value: number): number => HOUR_MS - value;

export function recordTime(
  tx: Tx,
  boards: Boards,
  { timeMs, ...entry }: Omit<BoardScore, 'score'> & { timeMs: number; points: number },
): Promise<void> {
  return recordScore(tx, boards, { ...entry, score: flipTime(timeMs) });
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
    const [best] = await tx.$queryRaw<BoardScore[]>`
      SELECT * FROM "RankedRun" ranked WHERE "playerId" = ${playerId} AND board = ${board}
        AND NOT EXISTS (SELECT FROM "Flag"
          WHERE "runId" = ANY(ranked."restsOn" || ranked."runId") AND state IN ('held', 'struck'))
      ORDER BY score DESC, "achievedAt" LIMIT 1`;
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
  { playerId, board, score, points = null, achievedAt, runId }: BoardScore,
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Best" AS old ("playerId", board, listed, score, points, "achievedAt", "runId")
    SELECT id, ${board}, "nameKey" IS NOT NULL AND NOT banned, ${score}, ${points}, ${achievedAt}, ${runId}
    FROM "Player" WHERE id = ${playerId}
    ON CONFLICT ("playerId", board) DO UPDATE
    SET score = excluded.score, points = excluded.points,
      "achievedAt" = excluded."achievedAt", "runId" = excluded."runId"
    WHERE (old.score, old."runId") <> (excluded.score, excluded."runId")`;
}

export async function setListed(tx: Tx, playerId: string, listed: boolean): Promise<void> {
  await tx.best.updateMany({ where: { playerId }, data: { listed } });
}

/** A player's rows for their export, with times as times. */
export async function exportBests(db: Queries, playerId: string) {
  const rows = await db.best.findMany({ where: { playerId } });
  return {
    bests: rows.flatMap(({ points, ...row }) => (points === null ? [row] : [])),
    fastest: rows.flatMap(({ points, ...row }) =>
      points === null ? [] : [{ ...row, score: points, timeMs: flipTime(row.score) }],
    ),
  };
}
