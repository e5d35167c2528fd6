// Joining and leaving a club, and who runs it. Callers hold the lock on the club.
import type { Player } from '@raiders/engine';
import { nameKey, overLimit, Refusal } from '@raiders/protocol';
import { retract, tell } from '../accounts/inbox.ts';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';
import { hasBlocked } from '../friends/relations.ts';
import { WEEK_MS } from '../ops/time.ts';
import type { Club } from './store.ts';

/** A member counts as active for this long after a try at the daily board. */
const ACTIVE_MS = 4 * WEEK_MS;

/** The moderators' commands have no node, so their news waits for the next poll. */
export type Notifier = Pick<Context, 'clock'> & Partial<Pick<Context, 'feeds'>>;

/**
 * A second tap does nothing. The player is locked too, so that two joins at once cannot exceed a
 * limit.
 */
export async function join(
  context: Context,
  tx: Tx,
  club: Club,
  { id: playerId, name, guest }: Player,
): Promise<void> {
  const { clock, limits } = context;
  const { id: clubId, ownerId } = club;
  const members = await tx.$queryRaw<{ id: string; name: string }[]>(prepared`
    SELECT id, name FROM "ClubMember" JOIN "Player" ON id = "playerId" WHERE "clubId" = ${clubId} AND NOT banned`);
  if (members.some(({ id }) => id === playerId)) return;

  const isBarred = (await tx.clubBar.count({ where: { clubId, playerId } })) > 0;
  if (isBarred || (await hasBlocked(tx, ownerId, playerId))) throw new Refusal('club-barred');
  if (members.length >= limits.clubMembers) throw new Refusal('club-full');
  if ((await tx.clubMember.count({ where: { playerId } })) >= limits.clubsPerPlayer)
    throw overLimit('clubsPerPlayer');
  if (guest && members.some((member) => nameKey(member.name) === nameKey(name)))
    throw new Refusal('name-taken');
  await tx.clubMember.create({ data: { clubId, playerId, joinedAt: new Date(clock.now()) } });
  if (members.length === 0) await replaceBannedOwner(context, tx, club);
}

/** When the last member leaves, the club is deleted. */
export async function leave(context: Notifier, tx: Tx, club: Club, playerId: string) {
  const { id: clubId } = club;
  await tx.clubMember.deleteMany({ where: { clubId, playerId } });
  await retract(tx, { playerId, subject: clubId }, context.feeds);
  if (playerId !== club.ownerId) return;
  if (!(await passOn(context, tx, club))) await tx.club.delete({ where: { id: clubId } });
}

export async function remove(context: Context, tx: Tx, club: Club, playerId: string) {
  const where = { clubId: club.id, playerId };
  if ((await tx.clubMember.count({ where })) === 0) return;
  await leave(context, tx, club, playerId);
  await tx.clubBar.createMany({ data: where, skipDuplicates: true });
  const at = new Date(context.clock.now());
  await tell(
    tx,
    [{ playerId, kind: 'club-removed', subject: club.code, detail: club.name, at }],
    context.feeds,
  );
}

export async function replaceBannedOwner(context: Notifier, tx: Tx, club: Club): Promise<void> {
  const where = { id: club.ownerId, banned: true };
  if ((await tx.player.count({ where })) > 0) await passOn(context, tx, club);
}

/** Gives the club to its longest-standing active member. False if it has no other member. */
async function passOn(context: Notifier, tx: Tx, club: Club): Promise<boolean> {
  const lately = new Date(context.clock.now() - ACTIVE_MS);
  const [heir] = await tx.$queryRaw<{ id: string }[]>(prepared`
    SELECT id FROM "ClubMember" JOIN "Player" ON id = "playerId"
    WHERE "clubId" = ${club.id} AND id <> ${club.ownerId}
    ORDER BY banned,
      EXISTS (SELECT FROM "Try" WHERE "playerId" = id AND mode = 'daily' AND "startedAt" > ${lately}) DESC,
      "joinedAt", id
    LIMIT 1`);
  if (heir) await handOver(context, tx, club, heir.id);
  return heir !== undefined;
}

export async function handOver(
  { clock, feeds }: Notifier,
  tx: Tx,
  { id: subject, ownerId: formerId }: Club,
  playerId: string,
): Promise<void> {
  await tx.club.update({ where: { id: subject }, data: { ownerId: playerId } });
  await retract(tx, { playerId: formerId, kind: 'club-owner', subject }, feeds);
  await tell(tx, [{ playerId, kind: 'club-owner', subject, at: new Date(clock.now()) }], feeds);
}
