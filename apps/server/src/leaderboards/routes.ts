import { countedOf } from '@raiders/engine';
import { Refusal, type RowParts } from '@raiders/protocol';
import { findOwnClub, memberIdsOf } from '../clubs/store.ts';
import type { Context } from '../context.ts';
import { friendIdsOf } from '../friends/relations.ts';
import { addressOf } from '../http/addresses.ts';
import type { Route } from '../http/routes.ts';
import type { MatchPolicy } from '../matches/match.ts';
import { parseSetup, RESULT_FIELDS, resultOf } from '../matches/stored.ts';
import { type Leaderboards } from './bests.ts';
import { readFilled } from './ranks.ts';
import { parseCursor, readAmong, readEveryone, runsBehind, unpackScores } from './view.ts';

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
    const page = await readEveryone(db, board, me, after, limit);
    return unpackScores(owner, { board: name, ...page });
  });
}
