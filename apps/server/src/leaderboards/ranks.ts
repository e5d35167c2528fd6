// Reads a leaderboard of any size through its index and its score counts, never by counting rows.
import type { Player, ScoreEntry } from '@raiders/engine';
import { PLAYER_JSON } from '../accounts/players.ts';
import { clubmatesOf } from '../clubs/store.ts';
import { prepared, type Sql } from '../db/sql.ts';
import { Prisma } from '../generated/client.ts';
import { flipTime } from './bests.ts';

/** A place in a leaderboard's order: highest score first, then earliest, then by id. */
export interface Position {
  readonly score: number;
  readonly achievedAt: Date;
  readonly playerId: string;
}

interface Best {
  score: number;
  points: number | null;
  achievedAt: Date;
  runId: string;
}

export function entryOf(best: Best, player: Player, rank: number): ScoreEntry {
  const { score, points, achievedAt, runId } = best;
  const entry = { rank, player, score, achievedAt: achievedAt.getTime(), runId };
  return points === null ? entry : { ...entry, score: points, timeMs: flipTime(score) };
}

export function positionOf({ score, timeMs, achievedAt, player }: ScoreEntry): Position {
  const stored = timeMs === undefined ? score : flipTime(timeMs);
  return { score: stored, achievedAt: new Date(achievedAt), playerId: player.id };
}

interface Row extends Best {
  player: Player;
  tied: number;
  aboveFirst: number;
}

const FORWARD = Prisma.sql`ORDER BY score DESC, "achievedAt", "playerId"`;
const BACKWARD = Prisma.sql`ORDER BY score, "achievedAt" DESC, "playerId" DESC`;
const listed = (board: string) =>
  Prisma.sql`SELECT * FROM "Best" WHERE board = ${board} AND listed`;
/** A usual page, and the row that shows whether another follows. */
const FEW_ROWS = 21;

/**
 * PostgreSQL plans a statement again each time if its limit is a parameter, so small limits are
 * written into the text. Large ones are not, since each distinct text keeps a plan on every
 * connection.
 */
const limitTo = (rows: number) =>
  rows <= FEW_ROWS ? Prisma.raw(`LIMIT ${rows}`) : Prisma.sql`LIMIT ${rows}`;

/**
 * Selects the rows on one side of a position. Equal scores and other scores are separate
 * subqueries, so that the index also works inside a large tie.
 */
function beside(board: string, at: Position, side: 'before' | 'after' | 'from', limit: number) {
  const order = side === 'before' ? BACKWARD : FORWARD;
  const inTie = Prisma.raw({ before: '<', after: '>', from: '>=' }[side]);
  const beyond = Prisma.raw(side === 'before' ? '>' : '<');
  return Prisma.sql`(
    (${listed(board)} AND score = ${at.score}
      AND ("achievedAt", "playerId") ${inTie} (${at.achievedAt}, ${at.playerId}) ${order} ${limitTo(limit)})
    UNION ALL (${listed(board)} AND score ${beyond} ${at.score} ${order} ${limitTo(limit)})
    ${order} ${limitTo(limit)})`;
}

export function readPage(
  db: Sql,
  board: string,
  after: Position | null,
  limit: number,
): Promise<ScoreEntry[]> {
  const top = Prisma.sql`${listed(board)} ${FORWARD} ${limitTo(limit)}`;
  return readRanked(db, board, after ? beside(board, after, 'after', limit) : top);
}

/** Returns up to `reach` rows before a position, the row at it, and up to `reach` rows after it. */
export function readAround(
  db: Sql,
  board: string,
  at: Position,
  reach: number,
): Promise<ScoreEntry[]> {
  const before = beside(board, at, 'before', reach);
  return readRanked(
    db,
    board,
    Prisma.sql`${before} UNION ALL ${beside(board, at, 'from', reach + 1)}`,
  );
}

/** Equal scores share a rank. */
export async function rankOf(db: Sql, board: string, score: number): Promise<number> {
  const [row] = await db.$queryRaw<{ above: number }[]>(
    prepared`SELECT players_above(${board}, ${score}) AS above`,
  );
  return 1 + (row?.above ?? 0);
}

export async function countListed(db: Sql, board: string): Promise<number> {
  return (await rankOf(db, board, -1)) - 1;
}

/** Those of these leaderboards that list somebody, or have a row of this player's or a clubmate's. */
export async function readFilled(
  db: Sql,
  boards: readonly string[],
  playerId: string,
): Promise<string[]> {
  const rows = await db.$queryRaw<{ name: string }[]>(prepared`
    SELECT name FROM unnest(${boards}::text[]) AS name
    WHERE (SELECT true FROM "Best" WHERE board = name AND listed ORDER BY score DESC LIMIT 1)
      OR (SELECT true FROM "Best" WHERE board = name AND "playerId" = ${playerId})
      OR (SELECT true FROM "Best" WHERE board = name AND "playerId" = ANY(ARRAY(${clubmatesOf(playerId)})) LIMIT 1)`);
  return rows.map(({ name }) => name);
}

/** The width of a histogram band: 32 of the tier 1 buckets, which cover 64 scores each. */
const BAND = 2048;

/** How many listed players have each band of scores. */
export async function readSpread(db: Sql, board: string) {
  const rows = await db.$queryRaw<{ band: number; count: number }[]>(prepared`
    SELECT bucket >> 5 AS band, sum(count)::int AS count FROM "ScoreCount"
    WHERE board = ${board} AND tier = 1 AND count > 0 GROUP BY 1 ORDER BY 1`);
  const counts = Array<number>((rows.at(-1)?.band ?? -1) + 1).fill(0);
  for (const { band, count } of rows) counts[band] = count;
  return { step: BAND, counts };
}

/** The rows are consecutive, so only the first needs its rank looked up. */
async function readRanked(db: Sql, board: string, consecutive: Prisma.Sql): Promise<ScoreEntry[]> {
  const rows = await db.$queryRaw<Row[]>(prepared`
    WITH page AS (${consecutive})
    SELECT score, points, "achievedAt", "runId",
      (SELECT ${PLAYER_JSON} FROM "Player" WHERE id = "playerId") AS player,
      (SELECT count FROM "ScoreCount" WHERE board = ${board} AND tier = 0 AND bucket = score) AS tied,
      (SELECT players_above(${board}, max(score)) FROM page) AS "aboveFirst"
    FROM page ${FORWARD}`);
  let rank = 1 + (rows[0]?.aboveFirst ?? 0);
  return rows.map((row, index) => {
    const previous = rows[index - 1];
    if (previous && previous.score !== row.score) rank += previous.tied;
    return entryOf(row, row.player, rank);
  });
}
