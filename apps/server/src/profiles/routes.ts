import { nameKey, type RunResult, type Setup } from '@raiders/protocol';
import { findAccount, PLAYER_FIELDS, toPlayer } from '../accounts/players.ts';
import { readLevels } from '../campaign/progress.ts';
import { relationOf } from '../friends/relations.ts';
import { readHeadToHead } from '../friends/rivalry.ts';
import type { Context } from '../platform/context.ts';
import type { Tx } from '../platform/database.ts';
import type { Route } from '../platform/routes.ts';
import { readRatingHistory } from '../races/ratings.ts';

const RECENT_GAMES = 20;
const SEARCH_RESULTS = 10;

export function profileRoutes(route: Route, { db }: Context): void {
  const tx = db.prisma;

  route('GET /api/players', async ({ query }) => {
    // Prisma passes these on to LIKE as wildcards.
    const prefix = nameKey(query.search).replace(/[\\%_]/g, '\\$&');
    if (!prefix) return { players: [] };
    const players = await tx.player.findMany({
      where: { nameKey: { startsWith: prefix }, banned: false },
      orderBy: { nameKey: 'asc' },
      select: PLAYER_FIELDS,
      take: SEARCH_RESULTS,
    });
    return { players: players.map(toPlayer) };
  });

  route('GET /api/players/:name', async ({ me, params }) => {
    const account = await findAccount(tx, params.name);
    const levels = await readLevels(tx, account.id);
    const headToHead = await readHeadToHead(tx, me?.id ?? '', [account.id]);
    return {
      player: toPlayer(account),
      joinedAt: account.createdAt.getTime(),
      levels: levels.flatMap(({ number, stars, bestScore, bestTimeMs }) =>
        bestScore === null || bestTimeMs === null ? [] : [{ number, stars, bestScore, bestTimeMs }],
      ),
      rating: await readRatingHistory(tx, account.id),
      recent: await readRecentGames(tx, account.id),
      relation: me ? await relationOf(tx, me.id, account.id) : 'none',
      headToHead: headToHead(account.id),
    };
  });
}

async function readRecentGames(tx: Tx, playerId: string) {
  const runs = await tx.run.findMany({
    // A level that was restarted before any link is no game.
    where: {
      playerId,
      open: false,
      NOT: { result: { path: ['links'], equals: 0 }, match: { runs: { none: { seat: 1 } } } },
    },
    orderBy: { serial: 'desc' },
    take: RECENT_GAMES,
    select: {
      id: true,
      result: true,
      match: { select: { setup: true, startsAt: true, runs: { select: { seat: true } } } },
    },
  });
  return runs.map(({ id, result, match }) => ({
    runId: id,
    at: match.startsAt.getTime(),
    setup: match.setup as Setup,
    seats: match.runs.length,
    result: result as RunResult,
  }));
}
