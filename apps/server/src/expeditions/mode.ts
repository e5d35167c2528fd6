import { afterBoard } from '@raiders/engine';
import { ExpeditionSetup, type SetupOf } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import { ME, reach } from '../awards/goals.ts';
import { PagedList } from '../db/paged-list.ts';
import { isRecorded, vetRun } from '../leaderboards/vetting.ts';
import type { Mode } from '../mode.ts';
import { secureRandom } from '../ops/random.ts';
import { leaderboards, rankExpedition, unrank } from './leaderboards.ts';
import { expeditionRoutes, type IsUnlocked } from './routes.ts';
import { columnsOf, viewOf } from './stored.ts';

/** A chain of one-seat matches on one bank of time. A row holds what passes from each to the next. */
export const expedition = (isUnlocked: IsUnlocked): Mode<SetupOf<'expedition'>> => ({
  setup: ExpeditionSetup,
  yieldsTo: 'nothing',
  leaderboards,
  awards: {
    'past-the-guardian': reach(5)`SELECT max(depth) FROM "Expedition" WHERE "playerId" = ${ME}`,
    'far-horizon': reach(15)`
      SELECT max(depth) FROM "Expedition" WHERE "playerId" = ${ME} AND NOT relaxed`,
  },
  serve: (services) => expeditionRoutes(services, isUnlocked),

  lateLogs: {
    // A late log unranks all the later boards too, so use it only where moves would otherwise be
    // lost.
    prefers: ({ rules }, claimed, delayed) => rules.relaxed || claimed.head > delayed.head,

    async reopen(tx, { id: matchId, setup, runs: [run] }) {
      if (!run?.playerId) return;
      await lockPlayers(tx, [run.playerId]);
      await unrank(tx, run.playerId, run.id);
      await tx.expedition.update({
        where: { id: setup.expedition },
        data: { over: false, matchId, score: { decrement: run.result?.score.total ?? 0 } },
      });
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

    const next = afterBoard(viewOf(row), run.game, secureRandom);
    const contends = !row.unranked && !run.offBoards;
    const verdict = contends ? await vetRun(context, tx, run, outcome) : {};
    const unranked = row.unranked ?? run.offBoards ?? (isRecorded(verdict) ? null : 'pace');
    const now = context.clock.now();
    if (!unranked && next.depth > 0)
      await rankExpedition(tx, next, { runId, playerId, restsOn: row.runIds }, now);

    const runIds = unranked || next.over ? row.runIds : [...row.runIds, runId];
    await tx.expedition.update({
      where,
      data: { ...columnsOf(next), matchId: null, unranked, runIds, playedAt: new Date(now) },
    });
    return [row.relaxed ? { unranked: 'relaxed' } : verdict];
  },

  keepsGuestRank: true,
  outlivesPlayer: false,

  async merge(_, tx, guestId, accountId) {
    await tx.expedition.updateMany({ where: { playerId: guestId }, data: { playerId: accountId } });
  },

  export: async (db, playerId) => ({
    expeditions: new PagedList<{ id: string }>((take, last) =>
      db.expedition.findMany({
        where: { playerId },
        orderBy: [{ begunAt: 'asc' }, { id: 'asc' }],
        ...(last && { cursor: { id: last.id }, skip: 1 }),
        take,
      }),
    ),
  }),
});
