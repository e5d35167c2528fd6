import { dare, DuelSetup, Id, type SetupOf } from '@raiders/protocol';
import { retract } from '../accounts/inbox.ts';
import { PagedList } from '../db/paged-list.ts';
import { endTry, lockHeat, maySeeHeat } from '../heats/heats.ts';
import { exportTries } from '../heats/lifecycle.ts';
import { readRivals } from '../heats/rivals.ts';
import type { Mode } from '../mode.ts';
import { duelRoutes } from './routes.ts';
import { isOpen, loadDuel, lockDuel } from './store.ts';
import { closeDuel, enterResult, placeTries } from './table.ts';
import { readTurns } from './view.ts';

/** A race in turns: a heat for one friend, or for whoever has its link. */
export const duel: Mode<SetupOf<'duel'>> = {
  setup: DuelSetup,
  yieldsTo: 'nothing',
  serve: duelRoutes,
  lateLogs: {},

  mayWatch: (context, { setup }, viewerId) => maySeeHeat(context, setup.duel, viewerId),
  hiddenAs: 'duel-hidden',
  // A match names its duel, and whoever knows a duel's id can enter it.
  isPrivate: true,

  async rivalsOf({ db }, { id, setup }) {
    const duel = await db.prisma.duel.findUnique({
      where: { id: setup.duel },
      select: { senderId: true },
    });
    return readRivals(db.sql, id, { firstId: duel?.senderId });
  },

  async settle(context, tx, match, [outcome]) {
    const { duel: id } = match.setup;
    await lockHeat(tx, id);
    if (outcome && (await endTry(context, tx, match, outcome)))
      await enterResult(context, tx, await loadDuel(tx, id), match.id);
    return [];
  },

  async recount(tx, { setup, runId, playerId: fromId }) {
    const duel = await lockDuel(tx, setup.duel);

    const placed = await placeTries(tx, duel);
    if (placed.some((tried) => tried.runId === runId)) return;
    await retract(tx, {
      kind: 'duel-result',
      subject: duel.id,
      OR: [{ fromId }, { playerId: fromId }],
    });
  },

  pending: readTurns,

  previews: ({ context: { db, clock } }) => ({
    async '/duel/:id'({ id = '' }) {
      const { sender, tries, closesAt } = await loadDuel(db.sql, Id.parse(id));
      if (!sender || +closesAt <= clock.now()) return undefined;
      const { outcome, times, place } = tries.find(({ playerId }) => playerId === sender.id) ?? {};
      return dare(sender.name, outcome === 'cleared' && place ? times?.at(-1) : undefined);
    },
  }),

  outlivesPlayer: false,

  async merge(context, tx, guestId, accountId) {
    await tx.duel.updateMany({ where: { senderId: guestId }, data: { senderId: accountId } });
    await tx.duel.updateMany({ where: { inviteeId: guestId }, data: { inviteeId: accountId } });
    const where = { senderId: accountId, inviteeId: accountId, ...isOpen(context) };
    for (const own of await tx.duel.findMany({ where })) await closeDuel(context, tx, own);
  },

  /** A link stays open for the others. A duel between friends cannot go on. */
  async forget(context, tx, playerId) {
    const open = await tx.duel.findMany({
      where: {
        isLink: false,
        OR: [{ senderId: playerId }, { inviteeId: playerId }],
        ...isOpen(context),
      },
    });
    for (const duel of open) await closeDuel(context, tx, duel);
  },

  export: async (db, playerId) => ({
    duelTries: exportTries(db, playerId, 'duel', 'duel'),
    duels: new PagedList<{ id: string }>((take, last) =>
      db.duel.findMany({
        where: { id: { gt: last?.id }, OR: [{ senderId: playerId }, { inviteeId: playerId }] },
        orderBy: { id: 'asc' },
        take,
        omit: { headStart: true },
      }),
    ),
  }),
};
