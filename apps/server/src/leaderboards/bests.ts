// Writes the leaderboards. Callers hold the lock on the player.
import type { ScoreEntry } from '@raiders/engine';
import { prepared } from '../db/sql.ts';
import type { Queries, SqlTx, Tx } from '../db/transaction.ts';
import { HOUR_MS } from '../ops/time.ts';

/** A mode's leaderboards. */
export interface Leaderboards {
  /**
   * Maps a requested name to the name that the leaderboard is stored under, if it is one of these.
   */
  find(name: string, now: number, period: 'week' | 'all'): string | undefined;
  /** The name of the leaderboard with this one's fastest times, if there is one. */
  byTime?(board: string): string | undefined;
  /** Maps each leaderboard that is a sum of a player's bests to the leaderboards that it sums. */
  readonly totals?: Readonly<Record<string, readonly string[]>>;
  /** Decodes a stored score that packs more than points. */
  unpack?(score: number): Pick<ScoreEntry, 'score' | 'depth'>;
  /** The leaderboard that best shows how good a player is. */
  readonly main?: string;
}

interface RankedScore {
  readonly runId: string;
  readonly playerId: string;
  readonly board: string;
  readonly score: number;
  readonly points?: number | null;
  readonly achievedAt: Date;
  readonly restsOn?: string[];
}

export const timeLeaderboard = (board: string): string => `${board}-time`;

/**
 * Every leaderboard puts the highest value first, so a time is stored as one hour minus the time.
 * This converts both ways.
 */
export const flipTime = (value: number): number => HOUR_MS - value;

export function recordTime(
  tx: Tx,
  leaderboards: Leaderboards,
  { timeMs, ...entry }: Omit<RankedScore, 'score'> & { timeMs: number; points: number },
): Promise<void> {
  return recordScore(tx, leaderboards, { ...entry, score: flipTime(timeMs) });
}

export async function recordScore(
  tx: Tx,
  leaderboards: Leaderboards,
  score: RankedScore,
): Promise<void> {
  await tx.rankedRun.create({ data: score });
  await refreshBests(tx, [leaderboards], score.playerId, [score.board]);
}

/**
 * Recomputes a player's best on each `changed` leaderboard, and on any total that includes one,
 * from their ranked runs.
 */
export async function refreshBests(
  tx: Tx,
  leaderboards: readonly Leaderboards[],
  playerId: string,
  changed: readonly string[],
): Promise<void> {
  for (const board of changed) {
    const [best] = await tx.$queryRaw<RankedScore[]>`
      SELECT * FROM "RankedRun" ranked WHERE "playerId" = ${playerId} AND board = ${board}
        AND NOT EXISTS (SELECT FROM "Flag"
          WHERE "runId" = ANY(ranked."restsOn" || ranked."runId") AND state IN ('held', 'struck'))
      ORDER BY score DESC, "achievedAt" LIMIT 1`;
    if (best) await setBest(tx, best);
    else await tx.best.deleteMany({ where: { playerId, board } });
  }
  for (const [total, parts] of leaderboards.flatMap(({ totals = {} }) => Object.entries(totals))) {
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
  tx: SqlTx,
  { playerId, board, score, points = null, achievedAt, runId }: RankedScore,
): Promise<void> {
  await tx.$executeRaw(prepared`
    INSERT INTO "Best" AS old ("playerId", board, listed, score, points, "achievedAt", "runId")
    SELECT id, ${board}, "nameKey" IS NOT NULL AND NOT banned, ${score}, ${points}, ${achievedAt}, ${runId}
    FROM "Player" WHERE id = ${playerId}
    ON CONFLICT ("playerId", board) DO UPDATE
    SET score = excluded.score, points = excluded.points,
      "achievedAt" = excluded."achievedAt", "runId" = excluded."runId"
    WHERE (old.score, old."runId") <> (excluded.score, excluded."runId")`);
}

export async function setListed(tx: Tx, playerId: string, listed: boolean): Promise<void> {
  await tx.best.updateMany({ where: { playerId }, data: { listed } });
}

/** A player's bests for their export, with stored times decoded. */
export async function exportBests(db: Queries, playerId: string) {
  const rows = await db.best.findMany({ where: { playerId } });
  return {
    bests: rows.flatMap(({ points, ...row }) => (points === null ? [row] : [])),
    fastest: rows.flatMap(({ points, ...row }) =>
      points === null ? [] : [{ ...row, score: points, timeMs: flipTime(row.score) }],
    ),
  };
}
