import { RankedSetup, type Rival, type SetupOf } from '@raiders/protocol';
import { PLAYER_JSON } from '../accounts/players.ts';
import { PagedList } from '../db/paged-list.ts';
import { prepared } from '../db/sql.ts';
import { blockBetween } from '../friends/relations.ts';
import { Prisma } from '../generated/client.ts';
import { maySeeHeat } from '../heats/heats.ts';
import { exportTries } from '../heats/lifecycle.ts';
import type { Mode } from '../mode.ts';
import { inheritRating, unlistInactive } from '../ratings/ratings.ts';
import { undoStruckWin } from '../ratings/struck.ts';
import { sweepRecordings } from './pool.ts';
import { rankedRoutes } from './routes.ts';
import { settleRace } from './settle.ts';

interface RivalRow extends Pick<Rival, 'player' | 'times'> {
  readonly strength: number;
  readonly recordedAt: Date | null;
}

/** A ranked race with nobody online: a try at a heat, beside one earlier run or a bot. */
export const ranked: Mode<SetupOf<'ranked'>> = {
  setup: RankedSetup,
  yieldsTo: 'any match',
  lateLogs: {},
  ranks: () => true,

  serve(services) {
    const { context } = services;
    rankedRoutes(services);
    context.jobs.every(context.limits.sweepMs, 'Sweeping ranked races', async () => {
      await sweepRecordings(context);
      await unlistInactive(context);
    });
  },

  async mayWatch(context, { id: matchId, setup }, viewerId) {
    if (await maySeeHeat(context, setup.heat, viewerId)) return true;
    // A board stays secret for months, and a run in the moderators' queue cannot wait that long.
    const { player, run } = context.db.prisma;
    const isQueued = { matchId, OR: [{ flag: { open: true } }, { reports: { some: {} } }] };
    return (
      (await player.count({ where: { id: viewerId ?? '', moderator: true } })) > 0 &&
      (await run.count({ where: isQueued })) > 0
    );
  },
  hiddenAs: 'ranked-hidden',

  async rivalsOf({ db }, { id, runs: [run] }) {
    const rows = await db.sql.$queryRaw<RivalRow[]>(prepared`
      SELECT strength, times, "recordedAt", (
        SELECT ${PLAYER_JSON} FROM "Player"
        WHERE id = (SELECT "playerId" FROM "Run" WHERE id = "runId") AND NOT banned
          AND NOT ${blockBetween(run?.playerId ?? '', Prisma.raw('"Player".id'))}
      ) AS player
      FROM "Pairing" WHERE "matchId" = ${id}`);
    return rows.map(({ strength, recordedAt, ...rival }) => ({
      ...rival,
      ...(recordedAt ? { recordedAt: +recordedAt } : { botRating: strength }),
      spared: 0,
      playing: false,
    }));
  },

  settle: async (context, tx, match, [outcome]) =>
    outcome ? [await settleRace(context, tx, match, outcome)] : [],

  recount: undoStruckWin,

  outlivesPlayer: false,

  /**
   * An account with a rating is not rated for a guest's open race, or it could pick the best of
   * many guests'.
   */
  async merge(_, tx, guestId, accountId) {
    if (await inheritRating(tx, guestId, accountId)) return;
    const where = { match: { runs: { some: { playerId: guestId, open: true } } } };
    await tx.pairing.updateMany({ where, data: { rated: false } });
  },

  export: async (db, playerId) => ({
    rankedTries: exportTries(db, playerId, 'ranked', 'heat'),
    rankedRivals: new PagedList<{ matchId: string }>((take, last) =>
      db.pairing.findMany({
        where: { matchId: { gt: last?.matchId }, match: { try: { playerId } } },
        orderBy: { matchId: 'asc' },
        take,
      }),
    ),
  }),
};
