// An account's life across all features: signing up, taking in a guest, the export and deletion.
import { lockPlayers } from '../accounts/players.ts';
import type { Lifecycle } from '../accounts/routes.ts';
import type { Context } from '../context.ts';
import type { Queries, Tx } from '../db/transaction.ts';
import { friendsChanged } from '../friends/relations.ts';
import { refreshBests, setListed, type Boards } from '../leaderboards/bests.ts';
import type { AnySetup, MatchPolicy } from '../matches/match.ts';
import { parseSetup } from '../matches/stored.ts';

/** What a mode keeps of a player, and what becomes of it. */
export interface Holdings<S extends AnySetup = AnySetup> {
  /** Whether a guest's finished match, with its ranked score, goes to the account that they sign in to. */
  followsGuest(setup: S): boolean;
  /** Whether its matches stay when a player is deleted, with nobody's name on the seat. */
  readonly outlivesPlayer: boolean;
  /** Carries over what it keeps in tables of its own. Both players are locked. */
  merge?(tx: Tx, guestId: string, accountId: string): Promise<void>;
  /** Its own tables' part of the export. Their rows go with the player, by `onDelete: Cascade`. */
  export?(db: Queries, playerId: string): Promise<Record<string, unknown>>;
}

type Modes = Readonly<Record<string, Holdings & MatchPolicy>>;

export function lifecycleOf(context: Context, modes: Modes, boards: readonly Boards[]): Lifecycle {
  return {
    signedUp: (tx, playerId) => setListed(tx, playerId, true),
    merge: (tx, guestId, accountId) => mergeGuest(modes, boards, tx, guestId, accountId),
    export: (playerId) => exportPlayer(modes, context.db.prisma, playerId),
    delete: (tx, playerId) => deletePlayer(context, modes, tx, playerId),
  };
}

async function mergeGuest(
  modes: Modes,
  boards: readonly Boards[],
  tx: Tx,
  guestId: string,
  accountId: string,
): Promise<void> {
  await lockPlayers(tx, [guestId, accountId]);
  for (const mode of Object.values(modes)) await mode.merge?.(tx, guestId, accountId);

  const finished = await tx.run.findMany({
    // One player cannot hold two seats of a match.
    where: { playerId: guestId, open: false, match: { runs: { none: { playerId: accountId } } } },
    select: { id: true, match: { select: { setup: true } } },
  });
  const runIds = finished.flatMap(({ id, match }) => {
    const { mode, setup } = parseSetup(modes, match.setup);
    return mode.followsGuest(setup) ? [id] : [];
  });
  // As one array, since a statement takes only so many parameters.
  const ranked = await tx.$queryRaw<{ board: string }[]>`
    WITH runs AS (UPDATE "Run" SET "playerId" = ${accountId} WHERE id = ANY(${runIds}))
    UPDATE "RankedRun" SET "playerId" = ${accountId} WHERE "runId" = ANY(${runIds}) RETURNING board`;
  await refreshBests(tx, boards, accountId, [...new Set(ranked.map(({ board }) => board))]);
  await tx.player.deleteMany({ where: { id: guestId, nameKey: null } });
}

/** Everything stored about a player, less the hashes and the boards of games still in play. */
async function exportPlayer(modes: Modes, db: Queries, id: string) {
  const { outgoing, ...player } = await db.player.findUniqueOrThrow({
    where: { id },
    omit: { passwordHash: true, recoveryHash: true, nameKey: true, friendsVersion: true },
    include: {
      sessions: { select: { renewedAt: true } },
      bests: true,
      outgoing: { select: { kind: true, to: { select: { name: true } } } },
      runs: {
        where: { open: false },
        orderBy: { serial: 'asc' },
        select: { id: true, log: true, result: true, match: { omit: { dueAt: true } } },
      },
    },
  });
  const data = { ...player, relations: outgoing.map(({ kind, to }) => ({ kind, name: to.name })) };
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
  const going = Object.keys(modes).filter((name) => !modes[name]?.outlivesPlayer);
  await tx.$executeRaw`
    DELETE FROM "Match" WHERE setup->>'mode' = ANY(${going})
      AND id IN (SELECT "matchId" FROM "Run" WHERE "playerId" = ${id})`;
  await tx.player.deleteMany({ where: { id } });
}
