import type { Player, ScoreEntry } from '@raiders/engine';
import { Refusal, type Leaderboard } from '@raiders/protocol';
import { PLAYER_FIELDS, toPlayer } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import type { Database } from '../db/database.ts';
import type { Queries } from '../db/transaction.ts';
import { friendIdsOf } from '../friends/relations.ts';
import type { Route } from '../http/routes.ts';
import type { Boards } from './bests.ts';
import { countListed, rankOf, readAround, readPage, type Position } from './ranks.ts';

const NEIGHBOURS = 2;

export function leaderboardRoutes(
  route: Route,
  { db, clock }: Context,
  boards: readonly Boards[],
): void {
  route('GET /api/leaderboards/:board', async ({ me, params, query }) => {
    const [board] = boards.flatMap((some) => some.find(params.board, clock.now()) ?? []);
    if (!board) throw new Refusal('not-found');

    const { limit } = query;
    const after = query.after ? parseCursor(query.after) : null;
    if (query.among === 'friends') {
      if (!me || me.guest) throw new Refusal('account-required');
      return amongFriends(db.prisma, board, me, after, limit);
    }
    const [rows, total, mine] = await Promise.all([
      readPage(db.sql, board, after, limit + 1),
      countListed(db.sql, board),
      me && placeOf(db, board, me),
    ]);
    return { board, total, ...pageOf(rows, limit), me: mine };
  });
}

async function placeOf(db: Database, board: string, player: Player): Promise<Leaderboard['me']> {
  const best = await db.prisma.best.findUnique({
    where: { playerId_board: { playerId: player.id, board } },
  });
  if (!best) return null;
  const { score, runId, listed } = best;
  const around = await readAround(db.sql, board, best, NEIGHBOURS);
  const rank =
    around.find((row) => row.score === score)?.rank ?? (await rankOf(db.sql, board, score));
  const entry = { rank, player, score, achievedAt: best.achievedAt.getTime(), runId };
  return { entry, listed, ...neighboursOf(entry, around) };
}

/** A few hundred rows at most, so they are ranked here. */
async function amongFriends(
  db: Queries,
  board: string,
  me: Player,
  after: Position | null,
  limit: number,
): Promise<Leaderboard> {
  const bests = await db.best.findMany({
    where: { board, listed: true, playerId: { in: [me.id, ...(await friendIdsOf(db, [me.id]))] } },
    orderBy: [{ score: 'desc' }, { achievedAt: 'asc' }, { playerId: 'asc' }],
    include: { player: { select: PLAYER_FIELDS } },
  });
  const rows = bests.map(({ player, score, achievedAt, runId }) => ({
    rank: 1 + bests.findIndex((best) => best.score === score),
    player: toPlayer(player),
    score,
    achievedAt: achievedAt.getTime(),
    runId,
  }));
  const entry = rows.find(({ player }) => player.id === me.id);
  const rest = after ? rows.filter((row) => compare(positionOf(row), after) > 0) : rows;
  const mine = entry ? { entry, listed: true, ...neighboursOf(entry, rows) } : null;
  return { board, total: rows.length, ...pageOf(rest, limit), me: mine };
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
  return { entries: rows.slice(0, limit), next: last ? formatCursor(last) : null };
}

function positionOf({ score, achievedAt, player }: ScoreEntry): Position {
  return { score, achievedAt: new Date(achievedAt), playerId: player.id };
}

function compare(a: Position, b: Position): number {
  return (
    b.score - a.score || +a.achievedAt - +b.achievedAt || a.playerId.localeCompare(b.playerId, 'en')
  );
}

const formatCursor = ({ score, achievedAt, player }: ScoreEntry) =>
  `${score}.${achievedAt}.${player.id}`;

function parseCursor(cursor: string): Position {
  const [score, achievedAt, playerId = ''] = cursor.split('.');
  return { score: Number(score), achievedAt: new Date(Number(achievedAt)), playerId };
}
