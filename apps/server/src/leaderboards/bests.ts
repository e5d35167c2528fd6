// Writes the leaderboards. Callers hold the lock on the player.
import { countedOf, type Outcome, type ScoreEntry } from '@raiders/engine';
import { tell } from '../accounts/inbox.ts';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { Queries, SqlTx, Tx } from '../db/transaction.ts';
import { friendsOf } from '../friends/relations.ts';
import { Prisma } from '../generated/client.ts';
import type { SeatedRun } from '../matches/match.ts';
import { mayRank } from '../matches/standing.ts';
import { HOUR_MS } from '../ops/time.ts';

/** A mode's leaderboards. */
export interface Leaderboards {
  /** The names to offer, if somebody is on them. */
  readonly names?: readonly string[];
  /**
   * Maps a requested name to the name that the leaderboard is stored under, if it is one of these.
   */
  find(name: string, now: number, period: 'week' | 'all'): string | undefined;
  /** The name of the leaderboard with this one's fastest times, if there is one. */
  byTime?(board: string): string | undefined;
  /** Maps each leaderboard that is a sum of a player's bests to its parts. */
  readonly totals?: Readonly<Record<string, TotalParts>>;
  /** Decodes a stored score that packs more than points. */
  unpack?(score: number): Pick<ScoreEntry, 'score' | 'depth'>;
  /** The leaderboard that best shows how good a player is. */
  readonly main?: string;
}

/** Each part of a total is the player's highest best among some leaderboards. */
export type TotalParts = readonly (readonly string[])[];

interface RankedScore {
  readonly runId: string;
  readonly playerId: string;
  readonly board: string;
  readonly score: number;
  readonly points?: number | null;
  readonly achievedAt: Date;
  readonly restsOn?: string[];
  readonly worst?: string[];
}

/**
 * In SQL, over a row of "RankedRun" named `ranked`: whether the standings of its runs let it count.
 * With NOT EXISTS, the planner may read every unranked run on the server.
 */
export const COUNTS = Prisma.sql`(SELECT count(unranked) FROM "Run"
  WHERE id = ANY(ranked."restsOn" || ranked."runId") AND id <> ALL(ranked.worst)) = 0`;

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
  // A late log can settle a run twice. The counted score is the same, so the first row stays.
  const { count } = await tx.rankedRun.createMany({ data: score, skipDuplicates: true });
  await refreshBests(tx, [leaderboards], score.playerId, [score.board]);
  // A run may enter a week's leaderboard and one of times as well, and is news only once.
  const isMain = leaderboards.find(score.board, +score.achievedAt, 'all') === score.board;
  if (count > 0 && isMain) await tellPassedFriends(tx, score);
}

/** Tells the friends whose best this run has beaten, and its player's other runs had not. */
async function tellPassedFriends(
  tx: Tx,
  { runId, playerId: fromId, board, achievedAt: at }: RankedScore,
): Promise<void> {
  const passed = await tx.$queryRaw<{ playerId: string }[]>(prepared`
    SELECT theirs."playerId" FROM ${friendsOf(fromId)}
      JOIN "Best" theirs ON theirs."playerId" = friend.id AND theirs.board = ${board}
      JOIN "Best" mine ON mine."playerId" = ${fromId} AND mine.board = ${board} AND mine."runId" = ${runId}
    WHERE theirs.score < mine.score AND theirs.score >= coalesce((
      SELECT score FROM "RankedRun" ranked
      WHERE "playerId" = ${fromId} AND board = ${board} AND "runId" <> ${runId} AND ${COUNTS}
      ORDER BY score DESC LIMIT 1), 0)`);
  await tell(
    tx,
    passed.map(({ playerId }) => ({
      playerId,
      kind: 'passed',
      subject: fromId,
      fromId,
      detail: board,
      at,
    })),
  );
}

/** Enters a run that has just ended on a leaderboard, and on that leaderboard's times. */
export async function rankRun(
  { clock }: Context,
  tx: Tx,
  { leaderboards, board }: { leaderboards: Leaderboards; board: string },
  run: SeatedRun,
  outcome: Outcome,
): Promise<void> {
  const { score, timeMs, links } = countedOf(outcome);
  if (!run.playerId || !mayRank(run) || links === 0) return;
  const entry = { runId: run.id, playerId: run.playerId, achievedAt: new Date(clock.now()) };
  await recordScore(tx, leaderboards, { ...entry, board, score: score.total });
  // Only a clear with no prop and no pause, which is what `flawless` rewards, is ranked by time.
  if (score.flawless > 0)
    await recordTime(tx, leaderboards, {
      ...entry,
      board: timeLeaderboard(board),
      timeMs,
      points: score.total,
    });
}

/** Recomputes the bests that may rest on a run, whose standing has changed. */
export async function recountRun(
  tx: Tx,
  leaderboards: Leaderboards,
  { runId, playerId }: { runId: string; playerId: string },
): Promise<void> {
  const entries = await tx.rankedRun.findMany({
    where: { playerId, OR: [{ runId }, { restsOn: { has: runId } }] },
    distinct: 'board',
  });
  await refreshBests(
    tx,
    [leaderboards],
    playerId,
    entries.map(({ board }) => board),
  );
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
        AND ${COUNTS}
      ORDER BY score DESC, "achievedAt" LIMIT 1`;
    if (best) await setBest(tx, best);
    else await tx.best.deleteMany({ where: { playerId, board } });
  }
  for (const [total, parts] of leaderboards.flatMap(({ totals = {} }) => Object.entries(totals))) {
    if (changed.some((board) => parts.flat().includes(board)))
      await refreshTotal(tx, playerId, total, parts);
  }
}

/** The bests that count toward a total, in the order of its parts. */
export async function readParts(db: Queries, playerId: string, parts: TotalParts) {
  const bests = await db.best.findMany({
    where: { playerId, board: { in: parts.flat() } },
    orderBy: [{ score: 'desc' }, { achievedAt: 'asc' }],
  });
  return parts.flatMap((boards) => bests.find(({ board }) => boards.includes(board)) ?? []);
}

async function refreshTotal(
  tx: Tx,
  playerId: string,
  board: string,
  parts: TotalParts,
): Promise<void> {
  const bests = await readParts(tx, playerId, parts);
  bests.sort((a, b) => +b.achievedAt - +a.achievedAt);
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
