// What becomes of a player's clubs when they are merged, banned, exported or deleted.
import type { Context } from '../context.ts';
import type { Queries, Tx } from '../db/transaction.ts';
import { leave, replaceBannedOwner, type Notifier } from './members.ts';
import { raiseParsToAccount } from './points.ts';
import { lockClubsOf } from './store.ts';

/**
 * The account takes the guest's places, even past its limit of clubs, so that signing in loses
 * nothing. Both players are locked, and the guest still has their tries.
 */
export async function mergeClubs(
  context: Context,
  tx: Tx,
  guestId: string,
  accountId: string,
): Promise<void> {
  await raiseParsToAccount(context, tx, guestId, accountId);
  await lockClubsOf(tx, [guestId, accountId]);
  await tx.club.updateMany({ where: { ownerId: guestId }, data: { ownerId: accountId } });
  await tx.$executeRaw`
    INSERT INTO "ClubMember" AS own SELECT "clubId", ${accountId}, "joinedAt" FROM "ClubMember" WHERE "playerId" = ${guestId}
    ON CONFLICT ("clubId", "playerId") DO UPDATE SET "joinedAt" = least(own."joinedAt", excluded."joinedAt")`;
  await tx.$executeRaw`
    INSERT INTO "ClubBar" SELECT "clubId", ${accountId} FROM "ClubBar" WHERE "playerId" = ${guestId}
    ON CONFLICT DO NOTHING`;
  // If the two shared a week's title, the account has it once.
  await tx.$executeRaw`
    DELETE FROM "ClubTitle" WHERE "playerId" = ${guestId}
      AND ("clubId", week) IN (SELECT "clubId", week FROM "ClubTitle" WHERE "playerId" = ${accountId})`;
  await tx.clubTitle.updateMany({ where: { playerId: guestId }, data: { playerId: accountId } });
}

/** For a player who is about to be deleted. */
export async function leaveClubs(context: Context, tx: Tx, playerId: string): Promise<void> {
  for (const club of await lockClubsOf(tx, [playerId])) await leave(context, tx, club, playerId);
  await tx.clubTitle.deleteMany({ where: { playerId, clubId: null } });
}

/** For a player whose ban has begun or ended. */
export async function passOnClubs(context: Notifier, tx: Tx, playerId: string): Promise<void> {
  for (const club of await lockClubsOf(tx, [playerId])) await replaceBannedOwner(context, tx, club);
}

/** Each day's points are exported with the daily tries. */
export async function exportClubs(db: Queries, playerId: string) {
  const where = { playerId };
  const club = { select: { name: true } };
  const memberships = await db.clubMember.findMany({ where, include: { club: true } });
  return {
    clubs: memberships.map(({ club: { code, name, emblem, fair, ownerId }, joinedAt }) => ({
      code,
      name,
      emblem,
      fair,
      joinedAt,
      isOwner: ownerId === playerId,
    })),
    clubTitles: await db.clubTitle.findMany({ where, select: { week: true, points: true, club } }),
    clubsRemovedFrom: await db.clubBar.findMany({ where, select: { club } }),
  };
}
