// Builds the pages of a leaderboard: for everybody, or among friends or a club.
import { type Player, type ScoreEntry } from '@raiders/engine';
import { Refusal, type Leaderboard } from '@raiders/protocol';
import { PLAYER_JSON } from '../accounts/players.ts';
import type { Database } from '../db/database.ts';
import { prepared, type Sql } from '../db/sql.ts';
import type { Queries } from '../db/transaction.ts';
import type { Best } from '../generated/client.ts';
import { readParts, type Leaderboards, type TotalParts } from './bests.ts';
import {
  countListed,
  entryOf,
  positionOf,
  rankOf,
  readAround,
  readPage,
  type Position,
} from './ranks.ts';

const NEIGHBOURS = 2;

export function unpackScores(
  { unpack }: Leaderboards,
  { entries, me, ...rest }: Leaderboard,
): Leaderboard {
  const read = (entry: ScoreEntry) => ({ ...entry, ...unpack?.(entry.score) });
  return {
    ...rest,
    entries: entries.map(read),
    me: me && {
      ...me,
      entry: read(me.entry),
      above: me.above.map(read),
      below: me.below.map(read),
    },
  };
}

/**
 * The runs behind a row, in order: the bests that a total sums, the runs of an average or an
 * expedition, or else a single run.
 */
export async function runsBehind(db: Queries, playerId: string, parts: TotalParts) {
  const bests = await readParts(db, playerId, parts);
  const summed = bests.map(({ board }) => board);
  if (bests.length === 0) throw new Refusal('not-found');
  const ranked = await db.rankedRun.findMany({
    where: { OR: bests.map(({ runId, board }) => ({ runId, board })) },
  });
  return ranked
    .sort((a, b) => summed.indexOf(a.board) - summed.indexOf(b.board))
    .flatMap(({ restsOn, runId }) => [...restsOn, runId]);
}

/** A page of the whole leaderboard, and the viewer's place on it. */
export async function readEveryone(
  db: Database,
  board: string,
  viewer: Player | null,
  after: Position | null,
  limit: number,
): Promise<Omit<Leaderboard, 'board'>> {
  const [rows, total, me] = await Promise.all([
    readPage(db.sql, board, after, limit + 1),
    countListed(db.sql, board),
    viewer && placeOf(db, board, viewer),
  ]);
  return { total, ...pageOf(rows, limit), me };
}

async function placeOf(db: Database, board: string, player: Player): Promise<Leaderboard['me']> {
  const best = await db.prisma.best.findUnique({
    where: { playerId_board: { playerId: player.id, board } },
  });
  if (!best) return null;
  const { score, listed } = best;
  const around = await readAround(db.sql, board, best, NEIGHBOURS);
  const rank =
    around.find((row) => positionOf(row).score === score)?.rank ??
    (await rankOf(db.sql, board, score));
  const entry = entryOf(best, player, rank);
  return { entry, listed, ...neighboursOf(entry, around) };
}

/** Friends or a club are a few hundred rows at most, so they are ranked here. */
export async function readAmong(
  db: Sql,
  board: string,
  playerIds: string[],
  viewerId: string | undefined,
  after: Position | null,
  limit: number,
): Promise<Omit<Leaderboard, 'board'>> {
  const bests = await db.$queryRaw<(Best & { player: Player; rank: number })[]>(prepared`
    SELECT best.*, ${PLAYER_JSON} AS player, rank() OVER (ORDER BY score DESC)::int
    FROM unnest(${playerIds}::text[]) AS among(one), LATERAL (
      SELECT * FROM "Best" WHERE "playerId" = one AND board = ${board} LIMIT 1
    ) AS best JOIN "Player" ON id = "playerId" AND NOT banned
    ORDER BY score DESC, "achievedAt", "playerId"`);
  const rows = bests.map((best) => entryOf(best, best.player, best.rank));
  const entry = rows.find(({ player }) => player.id === viewerId);
  const rest = after ? rows.filter((row) => compare(positionOf(row), after) > 0) : rows;
  const mine = entry ? { entry, listed: true, ...neighboursOf(entry, rows) } : null;
  return { total: rows.length, ...pageOf(rest, limit), me: mine };
}

function neighboursOf(entry: ScoreEntry, rows: ScoreEntry[]) {
  const others = rows.filter(({ player }) => player.id !== entry.player.id);
  const side = (row: ScoreEntry) => compare(positionOf(row), positionOf(entry));
  return {
    above: others.filter((row) => side(row) < 0).slice(-NEIGHBOURS),
    below: others.filter((row) => side(row) > 0).slice(0, NEIGHBOURS),
  };
}

function pageOf(rows: ScoreEntry[], limit: number) {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { entries: rows.slice(0, limit), next: last ? formatCursor(positionOf(last)) : null };
}

function compare(a: Position, b: Position): number {
  return (
    b.score - a.score || +a.achievedAt - +b.achievedAt || a.playerId.localeCompare(b.playerId, 'en')
  );
}

const formatCursor = ({ score, achievedAt, playerId }: Position) =>
  `${score}.${achievedAt.getTime()}.${playerId}`;

export function parseCursor(cursor: string): Position {
  const [score, achievedAt, playerId = ''] = cursor.split('.');
  return { score: Number(score), achievedAt: new Date(Number(achievedAt)), playerId };
}
