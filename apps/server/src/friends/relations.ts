import { overLimit, Refusal, type Profile } from '@raiders/protocol';
import { newsChanged, tell } from '../accounts/inbox.ts';
import { lockPlayers } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import type { Queries, SqlTx, Tx } from '../db/transaction.ts';
import { Prisma } from '../generated/client.ts';
import { Topics } from '../live/feed.ts';

export const FRIENDS = new Topics(
  'friends',
  'SELECT "friendsVersion" FROM "Player" WHERE id = followed.key',
);

const between = (a: string, b: string) => ({
  OR: [
    { fromId: a, toId: b },
    { fromId: b, toId: a },
  ],
});

/** In SQL: a table `friend` with the `id` of each of this player's friends. */
export const friendsOf = (playerId: Prisma.Sql | string): Prisma.Sql => Prisma.sql`(
  SELECT "toId" AS id FROM "Relation" WHERE "fromId" = ${playerId} AND kind = 'friend'
  INTERSECT SELECT "fromId" FROM "Relation" WHERE "toId" = ${playerId} AND kind = 'friend'
) AS friend`;

/** Everyone who is a friend of any of these players. */
export async function friendIdsOf(tx: Sql, playerIds: readonly string[]): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>(prepared`
    SELECT DISTINCT friend.id FROM unnest(${playerIds}::text[]) AS me, LATERAL ${friendsOf(Prisma.raw('me'))}`);
  return rows.map(({ id }) => id);
}

/** The relation as `me` sees it. A player is not told that they have been blocked. */
export async function relationOf(
  db: Queries,
  me: string,
  other: string,
): Promise<Profile['relation']> {
  if (me === other) return 'self';
  const rows = await db.relation.findMany({ where: between(me, other) });
  const mine = rows.find(({ fromId }) => fromId === me)?.kind;
  const asked = rows.some(({ fromId, kind }) => fromId === other && kind === 'friend');
  if (mine === 'block') return 'blocked';
  if (mine === 'friend') return asked ? 'friends' : 'outgoing';
  return asked ? 'incoming' : 'none';
}

export async function hasBlocked(tx: Sql, fromId: string, toId: string): Promise<boolean> {
  const blocks = await tx.$queryRaw<unknown[]>(prepared`
    SELECT FROM "Relation" WHERE "fromId" = ${fromId} AND "toId" = ${toId} AND kind = 'block'`);
  return blocks.length > 0;
}

/** In SQL: whether either of two players has blocked the other. */
export const blockBetween = (
  a: Prisma.Sql | string,
  b: Prisma.Sql | string,
): Prisma.Sql => Prisma.sql`
  (EXISTS (SELECT FROM "Relation" WHERE "fromId" = ${a} AND "toId" = ${b} AND kind = 'block')
    OR EXISTS (SELECT FROM "Relation" WHERE "fromId" = ${b} AND "toId" = ${a} AND kind = 'block'))`;

/** Makes these players' friends lists refresh. */
export async function friendsChanged(
  { feeds }: Context,
  tx: SqlTx,
  playerIds: readonly string[],
): Promise<void> {
  if (playerIds.length === 0) return;
  await lockPlayers(tx, playerIds);
  await tx.$executeRaw(prepared`
    UPDATE "Player" SET "friendsVersion" = "friendsVersion" + 1 WHERE id = ANY(${playerIds})`);
  for (const id of playerIds) feeds.changed(tx, FRIENDS, id);
}

/** Signing in lifts no block on a guest, unless the blocker knows the account already. */
export async function mergeBlocks(
  context: Context,
  tx: Tx,
  guestId: string,
  accountId: string,
): Promise<void> {
  const blocks = await tx.relation.findMany({ where: { toId: guestId } });
  await friendsChanged(
    context,
    tx,
    blocks.map(({ fromId }) => fromId),
  );
  await tx.relation.createMany({
    data: blocks.flatMap((block) =>
      block.fromId === accountId ? [] : { ...block, toId: accountId },
    ),
    skipDuplicates: true,
  });
}

type RelationChange = 'befriend' | 'unfriend' | 'block' | 'unblock';

export function changeRelation(
  context: Context,
  fromId: string,
  toId: string,
  change: RelationChange,
): Promise<void> {
  if (fromId === toId) throw new Refusal('yourself');
  return context.db.transaction(async (tx) => {
    // First, since its lock also keeps the two from changing their relation at the same time.
    await friendsChanged(context, tx, [fromId, toId]);
    const before = await relationOf(tx, fromId, toId);

    if (change === 'unblock')
      await tx.relation.deleteMany({ where: { fromId, toId, kind: 'block' } });
    if (change === 'unfriend' || change === 'block') {
      await tx.relation.deleteMany({ where: { ...between(fromId, toId), kind: 'friend' } });
    }
    if (change === 'befriend' && (await hasBlocked(tx, toId, fromId))) throw new Refusal('blocked');
    if (change === 'befriend' || change === 'block') {
      const others = await tx.relation.count({ where: { fromId, toId: { not: toId } } });
      if (others >= context.limits.relationsPerPlayer) throw overLimit('relationsPerPlayer');
      const kind = change === 'block' ? 'block' : 'friend';
      await tx.relation.upsert({
        where: { fromId_toId: { fromId, toId } },
        create: { fromId, toId, kind },
        update: { kind },
      });
    }
    if (before !== (await relationOf(tx, fromId, toId))) await announce(context, tx, fromId, toId);
  });
}

/** Replaces the two players' news of their friendship with how it stands now. */
async function announce(
  { clock, feeds }: Context,
  tx: Tx,
  fromId: string,
  toId: string,
): Promise<void> {
  await newsChanged(tx, [fromId, toId], feeds);
  await tx.news.deleteMany({
    where: {
      kind: { in: ['friend-request', 'friend-accepted'] },
      playerId: { in: [fromId, toId] },
      fromId: { in: [fromId, toId] },
    },
  });
  const relation = await relationOf(tx, fromId, toId);
  if (relation !== 'friends' && relation !== 'outgoing') return;
  const kind = relation === 'friends' ? 'friend-accepted' : 'friend-request';
  await tell(
    tx,
    [{ playerId: toId, kind, subject: fromId, fromId, at: new Date(clock.now()) }],
    feeds,
  );
}
