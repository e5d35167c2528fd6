import { countedOf, type Player, type ScoreEntry } from '@raiders/engine';
import { Refusal, type Leaderboard, type RowParts } from '@raiders/protocol';
import { PLAYER_JSON } from '../accounts/players.ts';
import { findOwnClub, memberIdsOf } from '../clubs/store.ts';
import type { Context } from '../context.ts';
import type { Database } from '../db/database.ts';
import { prepared, type Sql } from '../db/sql.ts';
import type { Queries } from '../db/transaction.ts';
import { friendIdsOf } from '../friends/relations.ts';
import type { Best } from '../generated/client.ts';
import { addressOf } from '../http/addresses.ts';
import type { Route } from '../http/routes.ts';
import type { MatchPolicy } from '../matches/match.ts';
import { parseSetup, RESULT_FIELDS, resultOf } from '../matches/stored.ts';
import { readParts, type Leaderboards, type Parts } from './bests.ts';
import {
  countListed,
  entryOf,
  positionOf,
  rankOf,
  readAround,
  readFilled,
  readPage,
  type Position,
} from './ranks.ts';

const NEIGHBOURS = 2;

export function leaderboardRoutes(
  route: Route,
  context: Context,
  leaderboards: readonly Leaderboards[],
  modes: Readonly<Record<string, MatchPolicy>>,
): void {
  const { db, clock } = context;

  function findLeaderboard(name: string, period: 'week' | 'all') {
    for (const owner of leaderboards) {
      const board = owner.find(name, clock.now(), period);
      if (board) return { owner, board };
    }
    throw new Refusal('not-found');
  }

  route('GET /api/leaderboards', async ({ me }) => {
    const names = leaderboards.flatMap(({ names = [] }) => names);
    const stored = (name: string, period: 'week' | 'all') => findLeaderboard(name, period).board;
    const weekly = names.filter((name) => stored(name, 'week') !== stored(name, 'all'));
    const asked = [
      ...names.map((name) => stored(name, 'all')),
      ...weekly.map((name) => stored(name, 'week')),
    ];
    const filled = await readFilled(db.sql, asked, me?.id ?? '');
    return {
      boards: names.filter((name) => filled.includes(stored(name, 'all'))),
      thisWeek: weekly.filter((name) => filled.includes(stored(name, 'week'))),
    };
  });

  route('GET /api/leaderboards/:board/players/:id', async ({ params, query }) => {
    const { owner, board } = findLeaderboard(params.board, query.period);
    const runIds = await runsBehind(db.prisma, params.id, owner.totals?.[board] ?? [[board]]);
    const runs = await db.prisma.run.findMany({
      where: { id: { in: runIds } },
      select: { id: true, ...RESULT_FIELDS, match: { select: { setup: true } } },
    });
    runs.sort((a, b) => runIds.indexOf(a.id) - runIds.indexOf(b.id));
    const parts = runs.flatMap((run): RowParts['parts'] => {
      if (run.result === null) return [];
      const { score, outcome, timeMs } = countedOf(resultOf(run));
      const { setup } = parseSetup(modes, run.match.setup);
      const counts = outcome === 'cleared' && !run.unranked;
      return [{ runId: run.id, setup, score: score.total, timeMs: counts ? timeMs : null }];
    });
    return { parts };
  });

  route('GET /api/leaderboards/:board', async ({ me, params, query, request }) => {
    const { owner, board: name } = findLeaderboard(params.board, query.period);
    const board = query.by === 'time' ? owner.byTime?.(name) : name;
    if (!board) throw new Refusal('not-found', 'That board has no fastest times.');

    const { limit } = query;
    const after = query.after ? parseCursor(query.after) : null;
    const only = async (playerIds: string[]) =>
      unpackScores(owner, {
        board: name,
        ...(await readAmong(db.sql, board, playerIds, me?.id, after, limit)),
      });
    if (query.club !== undefined) {
      const caller = { playerId: me?.id, address: addressOf(request) };
      return only(await memberIdsOf(db.sql, (await findOwnClub(context, query.club, caller)).id));
    }
    if (query.among === 'friends') {
      if (!me || me.guest) throw new Refusal('account-required');
      return only([me.id, ...(await friendIdsOf(db.sql, [me.id]))]);
    }
    const [rows, total, mine] = await Promise.all([
      readPage(db.sql, board, after, limit + 1),
      countListed(db.sql, board),
      me && placeOf(db, board, me),
    ]);
    return unpackScores(owner, { board: name, total, ...pageOf(rows, limit), me: mine });
  });
}

function unpackScores(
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
async function runsBehind(db: Queries, playerId: string, parts: Parts) {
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
async function readAmong(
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

function parseCursor(cursor: string): Position {
  const [score, achievedAt, playerId = ''] = cursor.split('.');
  return { score: Number(score), achievedAt: new Date(Number(achievedAt)), playerId };
}
