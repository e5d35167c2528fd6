// What happens across all features at sign-up, when a guest is merged into an account, and at
// export and deletion.
import type { PlayerSummary } from '@raiders/protocol';
import { mergeNews, retract } from '../accounts/inbox.ts';
import type { Lifecycle } from '../accounts/lifecycle.ts';
import { lockPlayerForDelete, lockPlayers } from '../accounts/players.ts';
import { mergeAwards } from '../awards/awards.ts';
import type { AwardSource } from '../awards/goals.ts';
import { leaveClubs, mergeClubs } from '../clubs/lifecycle.ts';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';
import { friendIdsOf, friendsChanged, mergeBlocks } from '../friends/relations.ts';
import { mergeTries } from '../heats/lifecycle.ts';
import { setListed, type Leaderboards } from '../leaderboards/bests.ts';
import type { MatchPolicy } from '../matches/match.ts';
import { exporter, type ExportSource } from './export.ts';
import { History, type RunPolicy } from './history.ts';

/** Hooks for the data that a mode stores about a player. */
export interface PlayerDataHooks extends RunPolicy, ExportSource {
  /** Moves a guest's rows in the mode's own tables to the account. Both players are locked. */
  merge?(context: Context, tx: Tx, guestId: string, accountId: string): Promise<void>;
  /** Refreshes the views that show a player. Without a `context`, nodes notice at their next poll. */
  renamed?(tx: Tx, playerId: string, context?: Context): Promise<void>;
  /** Replaces these nicknames of a player's, with `name` if it is given and free. */
  replaceNicknames?(tx: Tx, playerId: string, nicknames: string[], name?: string): Promise<void>;
  /**
   * Removes references to a player who is about to be deleted, wherever no foreign key does that.
   */
  forget?(context: Context, tx: Tx, playerId: string): Promise<void>;
}

const GAMES_COUNTED = 1000;

type Modes = Readonly<Record<string, PlayerDataHooks & AwardSource & MatchPolicy>>;

export function lifecycleOf(context: Context, modes: Modes, leaderboards: readonly Leaderboards[]) {
  const { db } = context;
  const history = new History(context, modes, leaderboards);
  const lifecycle: Lifecycle = {
    signedUp: (tx, playerId) => setListed(tx, playerId, true),
    beforeMerge: (guestId, heirId) => history.moveMost(guestId, heirId),
    merge: (tx, guestId, heirId) => mergeGuest(context, modes, history, tx, guestId, heirId),
    summary: (playerId) => readSummary(db.sql, playerId),
    async renamed(tx, playerId) {
      for (const mode of Object.values(modes)) await mode.renamed?.(tx, playerId, context);
      await friendsChanged(context, tx, await friendIdsOf(tx, [playerId]));
    },
    export: exporter(context, modes),
    beforeDelete: (playerId) => history.dropMost(playerId),
    delete: (tx, playerId) => deletePlayer(context, modes, history, tx, playerId),
  };

  /**
   * Finishes merges that a crash interrupted. Running it beside a merge that is still in progress
   * does no harm.
   */
  async function finishMerges(): Promise<void> {
    const guests = await db.sql.$queryRaw<{ id: string; heirId: string }[]>(prepared`
      SELECT id, "heirId" FROM "Player" WHERE "heirId" IS NOT NULL`);
    for (const { id, heirId } of guests) {
      await lifecycle.beforeMerge(id, heirId);
      await db.transaction((tx) => lifecycle.merge(tx, id, heirId));
    }
  }
  return { ...lifecycle, finishMerges };
}

async function readSummary(db: Sql, id: string): Promise<PlayerSummary> {
  const [summary] = await db.$queryRaw<[PlayerSummary]>(prepared`SELECT
    (SELECT count(*) FROM (SELECT FROM "Run" WHERE "playerId" = ${id} LIMIT ${GAMES_COUNTED}) AS runs)::int AS games,
    (SELECT coalesce(sum(stars), 0) FROM "Progress" WHERE "playerId" = ${id})::int AS stars,
    (SELECT count(*) FROM "ClubMember" WHERE "playerId" = ${id})::int AS clubs`);
  return summary;
}

/** `accountId` may be a guest's too, when the browser signs in with a handover code. */
async function mergeGuest(
  context: Context,
  modes: Modes,
  history: History,
  tx: Tx,
  guestId: string,
  accountId: string,
): Promise<void> {
  await lockPlayers(tx, [guestId, accountId]);
  if ((await tx.player.count({ where: { id: guestId, heirId: accountId } })) === 0) return;
  await lockPlayerForDelete(tx, guestId);
  for (const mode of Object.values(modes)) await mode.merge?.(context, tx, guestId, accountId);
  await mergeNickname(tx, guestId, accountId);
  await mergeAwards(tx, guestId, accountId);
  await mergeBlocks(context, tx, guestId, accountId);
  await mergeClubs(context, tx, guestId, accountId);
  await tx.act.updateMany({ where: { playerId: guestId }, data: { playerId: accountId } });

  await history.moveRest(tx, guestId, accountId);
  await mergeTries(tx, modes, guestId, accountId);
  await mergeNews(tx, guestId, accountId, context.feeds);
  await tx.player.deleteMany({ where: { id: guestId } });
}

/** A nickname that somebody chose beats a made-up name. A doubtful one stays in the moderators' queue. */
async function mergeNickname(tx: Tx, guestId: string, heirId: string): Promise<void> {
  const taken = await tx.$executeRaw`
    UPDATE "Player" heir SET name = guest.name, nicknamed = true FROM "Player" guest
    WHERE heir.id = ${heirId} AND heir."nameKey" IS NULL AND NOT heir.nicknamed
      AND guest.id = ${guestId} AND guest.nicknamed`;
  if (taken === 0) return;
  const where = { playerId: guestId, doubted: { not: null } };
  await tx.report.updateMany({ where, data: { playerId: heirId } });
}

async function deletePlayer(
  context: Context,
  modes: Modes,
  history: History,
  tx: Tx,
  id: string,
): Promise<void> {
  await lockPlayerForDelete(tx, id);
  const relations = await tx.relation.findMany({ where: { OR: [{ fromId: id }, { toId: id }] } });
  await friendsChanged(
    context,
    tx,
    relations.map(({ fromId, toId }) => (fromId === id ? toId : fromId)),
  );
  for (const mode of Object.values(modes)) await mode.forget?.(context, tx, id);
  await leaveClubs(context, tx, id);
  await history.dropRest(tx, id);
  await retract(tx, { fromId: id, kind: { not: 'duel-result' } }, context.feeds);
  await tx.act.updateMany({ where: { byId: id }, data: { byId: null, byName: '' } });
  await tx.player.deleteMany({ where: { id } });
}
