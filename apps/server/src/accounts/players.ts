import { type Looks, type Player } from '@raiders/engine';
import { accountKeys, nameKey, Refusal } from '@raiders/protocol';
import { prepared } from '../db/sql.ts';
import type { Queries, SqlTx, Tx } from '../db/transaction.ts';
import { Prisma } from '../generated/client.ts';

export const PLAYER_FIELDS = {
  id: true,
  name: true,
  avatar: true,
  looks: true,
  nameKey: true,
  nicknamed: true,
} as const;

/** What anybody may know of a player. */
export function toPlayer(row: Prisma.PlayerGetPayload<{ select: typeof PLAYER_FIELDS }>): Player {
  const { id, name, avatar, looks } = row;
  const guest = row.nameKey === null;
  return {
    id,
    name,
    avatar,
    guest,
    ...(guest && row.nicknamed && { nickname: true }),
    ...(looks !== null && { looks: looks as Looks }),
  };
}

/** The same, as an SQL expression over a row of "Player". */
export const PLAYER_JSON = Prisma.sql`json_strip_nulls(json_build_object(
  'id', "Player".id, 'name', name, 'avatar', avatar, 'guest', "nameKey" IS NULL,
  'looks', looks, 'nickname', nullif(nicknamed AND "nameKey" IS NULL, false)))`;

/** In SQL: the player whom a column names, or null if they are banned. */
export const shownPlayer = (column: string): Prisma.Sql =>
  Prisma.sql`(SELECT ${PLAYER_JSON} FROM "Player" WHERE id = ${Prisma.raw(column)} AND NOT banned)`;

export async function accountNamed(db: Queries, typedName: string) {
  const keys = accountKeys(typedName);
  const accounts = await db.player.findMany({ where: { nameKey: { in: keys } } });
  return keys.flatMap((key) => accounts.filter(({ nameKey }) => nameKey === key))[0] ?? null;
}

/** The account that had this name until a moderator changed it. Never use it to answer the public. */
export async function accountOnceNamed(db: Queries, typedName: string) {
  return db.player.findFirst({
    where: { formerNames: { some: { nameKey: { in: accountKeys(typedName) } } } },
  });
}

/**
 * Returns the columns that give a player this name. If two players claim it at once, the unique
 * index refuses the second.
 */
export async function claimName(db: Queries, playerId: string, name: string) {
  const holder = await accountNamed(db, name);
  if (holder && holder.id !== playerId) throw new Refusal('name-taken');
  if (!holder && (await accountOnceNamed(db, name))) throw new Refusal('name-taken');
  return { name, nameKey: holder?.nameKey ?? nameKey(name) };
}

export async function findAccount(db: Queries, typedName: string) {
  const account = await accountNamed(db, typedName);
  if (!account || account.banned) throw new Refusal('player-unknown');
  return account;
}

/** Finds an account by its name, or anybody by `@` and their id, as `handleOf` gives them. */
export async function findPlayer(db: Queries, handle: string) {
  const [, id] = /^@([\w-]+)$/.exec(handle) ?? [];
  if (!id) return findAccount(db, handle);
  const player = await db.player.findFirst({ where: { id, banned: false } });
  if (!player) throw new Refusal('player-unknown');
  return player;
}

/** Makes whatever else changes these players' scores, ratings or bags wait for this transaction. */
export async function lockPlayers(tx: SqlTx, ids: readonly string[]): Promise<void> {
  await tx.$executeRaw(
    prepared`SELECT FROM "Player" WHERE id = ANY(${ids}) ORDER BY id FOR NO KEY UPDATE`,
  );
}

/**
 * A stronger lock, taken before deleting a player, that also stops new rows from referring to them.
 */
export async function lockPlayerForDelete(tx: Tx, id: string): Promise<void> {
  await tx.$executeRaw(prepared`SELECT FROM "Player" WHERE id = ${id} FOR UPDATE`);
}

/**
 * Reserves a guest to be merged into another player. False if either is being merged elsewhere, so
 * two guests can never be merged into each other.
 */
export async function reserveGuest(tx: Tx, guestId: string, heirId: string): Promise<boolean> {
  await lockPlayers(tx, [guestId, heirId]);
  if ((await tx.player.count({ where: { id: heirId, heirId: null } })) === 0) return false;
  const { count } = await tx.player.updateMany({
    where: { id: guestId, nameKey: null, OR: [{ heirId: null }, { heirId }] },
    data: { heirId },
  });
  return count > 0;
}

export async function isModerator(db: Queries, { id }: Player): Promise<boolean> {
  return (await db.player.count({ where: { id, moderator: true } })) > 0;
}
