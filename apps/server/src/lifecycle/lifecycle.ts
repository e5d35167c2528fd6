// An account's life across all features: signing up, taking in a guest, the export and deletion.
import { lockPlayers } from '../accounts/players.ts';
import type { Lifecycle } from '../accounts/routes.ts';
import { grantAwards, mergeAwards } from '../awards/awards.ts';
import type { AwardSource } from '../awards/goals.ts';
import type { Context } from '../context.ts';
import type { Queries, Tx } from '../db/transaction.ts';
import { friendIdsOf, friendsChanged } from '../friends/relations.ts';
import { exportBests, setListed, type Boards } from '../leaderboards/bests.ts';
import { History, type RunPolicy } from './history.ts';

/** What a mode keeps of a player, and what becomes of it. */
export interface Holdings extends RunPolicy {
  /** Carries over what it keeps in tables of its own. Both players are locked. */
  merge?(context: Context, tx: Tx, guestId: string, accountId: string): Promise<void>;
  /** Shows a player's new name to those who are looking at the old one. */
  renamed?(context: Context, tx: Tx, playerId: string): Promise<void>;
  /** Lets go of a player who is about to be deleted, wherever no foreign key does that. */
  forget?(context: Context, tx: Tx, playerId: string): Promise<void>;
  /** Its own tables' part of the export. Their rows go with the player, by `onDelete: Cascade`. */
  export?(db: Queries, playerId: string): Promise<Record<string, unknown>>;
}

type Modes = Readonly<Record<string, Holdings & AwardSource>>;

export function lifecycleOf(context: Context, modes: Modes, boards: readonly Boards[]): Lifecycle {
  const history = new History(context, modes, boards);
  return {
    signedUp: (tx, playerId) => setListed(tx, playerId, true),
    beforeMerge: (guestId, accountId) => history.moveMost(guestId, accountId),
    merge: (tx, guestId, accountId) => mergeGuest(context, modes, history, tx, guestId, accountId),
    async renamed(tx, playerId) {
      for (const mode of Object.values(modes)) await mode.renamed?.(context, tx, playerId);
      await friendsChanged(context, tx, await friendIdsOf(tx, [playerId]));
    },
    export: (playerId) => exportPlayer(context, modes, playerId),
    beforeDelete: (playerId) => history.dropMost(playerId),
    delete: (tx, playerId) => deletePlayer(context, modes, history, tx, playerId),
  };
}

async function mergeGuest(
  context: Context,
  modes: Modes,
  history: History,
  tx: Tx,
  guestId: string,
  accountId: string,
): Promise<void> {
  await lockPlayers(tx, [guestId, accountId]);
  for (const mode of Object.values(modes)) await mode.merge?.(context, tx, guestId, accountId);
  await mergeAwards(tx, guestId, accountId);

  await history.moveRest(tx, guestId, accountId);
  await tx.player.deleteMany({ where: { id: guestId, nameKey: null } });
}

/** Everything stored about a player, less the hashes and the boards of games still in play. */
async function exportPlayer(context: Context, modes: Modes, id: string) {
  const db = context.db.prisma;
  const { outgoing, ...player } = await db.player.findUniqueOrThrow({
    where: { id },
    omit: { passwordHash: true, recoveryHash: true, nameKey: true, friendsVersion: true },
    include: {
      sessions: { select: { renewedAt: true } },
      reportsBy: { select: { at: true, playerId: true, runId: true } },
      outgoing: { select: { kind: true, to: { select: { name: true } } } },
      runs: {
        where: { open: false },
        orderBy: { serial: 'asc' },
        select: {
          id: true,
          log: true,
          team: true,
          headStart: true,
          result: true,
          flag: true,
          match: { omit: { dueAt: true } },
        },
      },
    },
  });
  const data = { ...player, relations: outgoing.map(({ kind, to }) => ({ kind, name: to.name })) };
  Object.assign(data, await exportBests(db, id), { awards: await grantAwards(context, modes, id) });
  for (const mode of Object.values(modes)) Object.assign(data, await mode.export?.(db, id));
  return data;
}

async function deletePlayer(
  context: Context,
  modes: Modes,
  history: History,
  tx: Tx,
  id: string,
): Promise<void> {
  const relations = await tx.relation.findMany({ where: { OR: [{ fromId: id }, { toId: id }] } });
  await friendsChanged(
    context,
    tx,
    relations.map(({ fromId, toId }) => (fromId === id ? toId : fromId)),
  );
  for (const mode of Object.values(modes)) await mode.forget?.(context, tx, id);
  await history.dropRest(tx, id);
  await tx.player.deleteMany({ where: { id } });
}
