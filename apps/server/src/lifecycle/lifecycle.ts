// An account's life across all features: signing up, taking in a guest, the export and deletion.
import { lockPlayers } from '../accounts/players.ts';
import type { Lifecycle } from '../accounts/routes.ts';
import { grantAwards, mergeAwards } from '../awards/awards.ts';
import type { AwardSource } from '../awards/goals.ts';
import type { Context } from '../context.ts';
import type { Queries, Tx } from '../db/transaction.ts';
import { friendsChanged } from '../friends/relations.ts';
import { exportBests, refreshBests, setListed, type Boards } from '../leaderboards/bests.ts';
import { MATCHES } from '../matches/store.ts';

/** What a mode keeps of a player, and what becomes of it. */
export interface Holdings {
  /** A guest's games all go to the account that they sign in to. This says whether their ranks do. */
  readonly keepsGuestRank: boolean;
  /** Whether its matches stay when a player is deleted, with nobody's name on the seat. */
  readonly outlivesPlayer: boolean;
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
  return {
    signedUp: (tx, playerId) => setListed(tx, playerId, true),
    merge: (tx, guestId, accountId) => mergeGuest(context, modes, boards, tx, guestId, accountId),
    async renamed(tx, playerId) {
      for (const mode of Object.values(modes)) await mode.renamed?.(context, tx, playerId);
    },
    export: (playerId) => exportPlayer(context, modes, playerId),
    delete: (tx, playerId) => deletePlayer(context, modes, tx, playerId),
  };
}

async function mergeGuest(
  context: Context,
  modes: Modes,
  boards: readonly Boards[],
  tx: Tx,
  guestId: string,
  accountId: string,
): Promise<void> {
  await lockPlayers(tx, [guestId, accountId]);
  for (const mode of Object.values(modes)) await mode.merge?.(context, tx, guestId, accountId);
  await mergeAwards(tx, guestId, accountId);

  const unranked = Object.keys(modes).filter((name) => !modes[name]?.keepsGuestRank);
  await tx.$executeRaw`
    WITH run AS (
      UPDATE "Run" SET "offBoards" = 'guest', result = jsonb_set(result, '{reward,offBoards}', '"guest"')
      FROM "Match" WHERE "Match".id = "matchId" AND setup->>'mode' = ANY(${unranked})
        AND "playerId" = ${guestId} AND "offBoards" IS NULL
      RETURNING "Run".id
    )
    DELETE FROM "RankedRun" WHERE "runId" IN (SELECT id FROM run)`;
  // One player cannot hold two seats of a match, so there the seat only takes the account's name.
  await tx.$executeRaw`
    UPDATE "Run" SET "ghostOfId" = ${accountId} WHERE "ghostOfId" = ${guestId} OR "playerId" = ${guestId}
      AND "matchId" IN (SELECT "matchId" FROM "Run" WHERE "playerId" = ${accountId})`;
  const playing = await tx.$queryRaw<{ matchId: string }[]>`
    WITH run AS (
      UPDATE "Run" SET "playerId" = ${accountId} WHERE "playerId" = ${guestId} AND "ghostOfId" IS NULL
      RETURNING "matchId", open
    )
    SELECT "matchId" FROM run WHERE open`;
  for (const { matchId } of playing) context.feeds.changed(tx, MATCHES, matchId);

  const ranked = await tx.$queryRaw<{ board: string }[]>`
    UPDATE "RankedRun" SET "playerId" = ${accountId} WHERE "playerId" = ${guestId} RETURNING board`;
  await refreshBests(tx, boards, accountId, [...new Set(ranked.map(({ board }) => board))]);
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

async function deletePlayer(context: Context, modes: Modes, tx: Tx, id: string): Promise<void> {
  const relations = await tx.relation.findMany({ where: { OR: [{ fromId: id }, { toId: id }] } });
  await friendsChanged(
    context,
    tx,
    relations.map(({ fromId, toId }) => (fromId === id ? toId : fromId)),
  );
  for (const mode of Object.values(modes)) await mode.forget?.(context, tx, id);
  const going = Object.keys(modes).filter((name) => !modes[name]?.outlivesPlayer);
  await tx.$executeRaw`
    DELETE FROM "Match" WHERE setup->>'mode' = ANY(${going})
      AND id IN (SELECT "matchId" FROM "Run" WHERE "playerId" = ${id})`;
  await tx.player.deleteMany({ where: { id } });
}
