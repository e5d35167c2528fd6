// Finds and locks clubs, and says who is in them.
import { parseClubCode, Refusal, type ClubHeading } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import type { SqlTx } from '../db/transaction.ts';
import { Prisma, type Club as Row } from '../generated/client.ts';
import { refund, throttle } from '../http/throttle.ts';

export type Club = Row & ClubHeading;

export interface Visitor {
  /** Missing for somebody who is not signed in. */
  readonly playerId?: string;
  readonly address: string;
}

/**
 * Finds a club by its code. Wrong guesses are limited for each address, but members are never
 * refused.
 */
export async function findClub(
  context: Context,
  typed: string,
  { playerId = '', address }: Visitor,
): Promise<{ club: Club; isMember: boolean }> {
  const { sql } = context.db;
  const code = parseClubCode(typed);
  const [own] = await sql.$queryRaw<Club[]>(prepared`
    SELECT c.* FROM "ClubMember" JOIN "Club" c ON c.id = "clubId"
    WHERE "playerId" = ${playerId} AND ${code} = ANY(code || "formerCodes")`);
  if (own) return { club: own, isMember: true };

  // Counted first, so that past the limit a right guess looks like a wrong one.
  await throttle(context, 'wrongClubCodesPerAddress', address);
  const [club] = await sql.$queryRaw<Club[]>(prepared`SELECT * FROM "Club" WHERE code = ${code}`);
  if (!club) throw new Refusal('club-unknown');
  await refund(context, 'wrongClubCodesPerAddress', address);
  return { club, isMember: false };
}

export async function findOwnClub(context: Context, typed: string, caller: Visitor): Promise<Club> {
  const { club, isMember } = await findClub(context, typed, caller);
  if (!isMember) throw new Refusal('not-member');
  return club;
}

/**
 * Makes whatever else changes these clubs or their members wait for the transaction, and returns
 * those that still exist. Lock a player before their clubs.
 */
export async function lockClubs(tx: SqlTx, ids: readonly string[]): Promise<Club[]> {
  return tx.$queryRaw<Club[]>(prepared`
    SELECT * FROM "Club" WHERE id = ANY(${ids}) ORDER BY id FOR NO KEY UPDATE`);
}

export async function lockClub(tx: SqlTx, id: string): Promise<Club> {
  const [club] = await lockClubs(tx, [id]);
  if (!club) throw new Refusal('club-unknown');
  return club;
}

export async function lockClubsOf(tx: SqlTx, playerIds: readonly string[]): Promise<Club[]> {
  return tx.$queryRaw<Club[]>(prepared`
    SELECT * FROM "Club" WHERE id IN (SELECT "clubId" FROM "ClubMember" WHERE "playerId" = ANY(${playerIds}))
    ORDER BY id FOR NO KEY UPDATE`);
}

/** A banned player keeps their place, in case the ban is lifted, but is left out here. */
export async function memberIdsOf(db: Sql, clubId: string): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>(prepared`
    SELECT id FROM "ClubMember" JOIN "Player" ON id = "playerId" WHERE "clubId" = ${clubId} AND NOT banned`);
  return rows.map(({ id }) => id);
}

/** In SQL: a query for the ids of everybody in this player's clubs. */
export const clubmatesOf = (playerId: string): Prisma.Sql => Prisma.sql`
  SELECT mate."playerId" FROM "ClubMember" own JOIN "ClubMember" mate USING ("clubId")
  WHERE own."playerId" = ${playerId}`;

export async function areClubmates(db: Sql, a: string, b: string): Promise<boolean> {
  const rows = await db.$queryRaw<unknown[]>(
    prepared`${clubmatesOf(a)} AND mate."playerId" = ${b}`,
  );
  return rows.length > 0;
}
