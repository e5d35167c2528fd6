import { afterBoard, countedOf } from '@raiders/engine';
import { ExpeditionSetup, Refusal, type SetupOf } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import { reach } from '../awards/goals.ts';
import { PagedList } from '../db/paged-list.ts';
import { Prisma } from '../generated/client.ts';
import { recountRun } from '../leaderboards/bests.ts';
import { isRescued, mayRank } from '../matches/standing.ts';
import type { Mode } from '../mode.ts';
import { secureRandom } from '../ops/random.ts';
import { leaderboards, rankExpedition } from './leaderboards.ts';
import { expeditionRoutes, type IsUnlocked } from './routes.ts';
import { columnsOf, readView } from './stored.ts';

const DEPTH = Prisma.sql`SELECT max((setup->'board')::int) FROM played WHERE mode = 'expedition' AND cleared`;

/** A chain of one-seat matches on one bank of time. A row holds what passes from each to the next. */
export const expedition = (isUnlocked: IsUnlocked): Mode<SetupOf<'expedition'>> => ({
  setup: ExpeditionSetup,
  yieldsTo: 'nothing',
  leaderboards,
  awards: {
    'past-the-guardian': reach(5)`${DEPTH}`,
    'far-horizon': reach(15)`${DEPTH} AND NOT relaxed`,
  },
  serve: (services) => expeditionRoutes(services, isUnlocked),

  ranks: () => true,
  recount: (tx, run) => recountRun(tx, leaderboards, run),
  lateLogs: {
    async reopen(tx, { id: matchId, setup, runs: [run] }) {
      const where = { id: setup.expedition };
      const { runIds, score } = await tx.expedition.findUniqueOrThrow({ where });
      // Only the expedition's latest board can be reopened.
      if (!run?.result || runIds.at(-1) !== run.id) throw new Refusal('late');
      const data = {
        over: false,
        matchId,
        runIds: runIds.slice(0, -1),
        score: score - countedOf(run.result).score.total,
      };
      await tx.expedition.update({ where, data });
    },
  },

  async settle(context, tx, { setup, runs: [run] }, [outcome]) {
    if (!run?.playerId || !outcome) return [];
    const { id: runId, playerId } = run;
    await lockPlayers(tx, [playerId]);
    const where = { id: setup.expedition };
    const row = await tx.expedition.findUniqueOrThrow({ where });
    // A board that was left for too long is dealt afresh, and the expedition waits.
    if (outcome.outcome === 'unfinished') {
      await tx.expedition.update({ where, data: { matchId: null } });
      return [];
    }

    // The time and points that carry over are the counted ones, unless those would end it.
    const game = isRescued(outcome) ? run.game : countedOf(run.game);
    const before = await readView(tx, row);
    const next = afterBoard(before, game, secureRandom);
    const now = context.clock.now();
    if (mayRank(before) && mayRank(run) && next.depth > 0)
      await rankExpedition(tx, next, { runId, playerId, restsOn: row.runIds }, now);
    const runIds = [...row.runIds, runId];
    await tx.expedition.update({
      where,
      data: { ...columnsOf(next), matchId: null, runIds, playedAt: new Date(now) },
    });
    return [];
  },

  outlivesPlayer: false,

  async merge(_, tx, guestId, accountId) {
    await tx.expedition.updateMany({ where: { playerId: guestId }, data: { playerId: accountId } });
  },

  export: async (db, playerId) => ({
    expeditions: new PagedList<{ id: string }>(async (take, last) => {
      const rows = await db.expedition.findMany({
        where: { playerId },
        orderBy: [{ begunAt: 'asc' }, { id: 'asc' }],
        ...(last && { cursor: { id: last.id }, skip: 1 }),
        take,
      });
      // One at a time, since on the embedded database players' moves would queue behind them all.
      const exported = [];
      for (const row of rows)
        exported.push({ ...row, unranked: (await readView(db, row)).unranked });
      return exported;
    }),
  }),
});
