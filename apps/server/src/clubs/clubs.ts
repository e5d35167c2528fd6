// Making a club, and what its owner and its members can do with it. Callers hold its lock.
import type { Player } from '@raiders/engine';
import {
  CLUB_CODE_LENGTH,
  CLUB_EMBLEMS,
  parseClubName,
  Refusal,
  type ClubSettings,
} from '@raiders/protocol';
import { newCode } from '../accounts/codes.ts';
import { retract, tell } from '../accounts/inbox.ts';
import { vetClubName } from '../accounts/names.ts';
import type { Context } from '../context.ts';
import type { Tx } from '../db/transaction.ts';
import { readOnline } from '../friends/view.ts';
import { newId } from '../ops/random.ts';
import { weekOf } from '../ops/time.ts';
import { handOver, join } from './members.ts';
import { lockClub, memberIdsOf, type Club } from './store.ts';
import { endOf } from './table.ts';

const FORMER_CODES_KEPT = 20;

/** The owner is locked, so the second of two taps finds the club that the first has made. */
export async function createClub(
  context: Context,
  tx: Tx,
  owner: Player,
  { name: typed, emblem = CLUB_EMBLEMS[0], fair = true }: Partial<ClubSettings> & { name: string },
): Promise<string> {
  const name = parseClubName(typed);
  const made = await tx.club.findFirst({ where: { ownerId: owner.id, name } });
  if (made) return made.code;

  const id = newId();
  const code = newCode(CLUB_CODE_LENGTH);
  const week = weekOf(context.clock.now());
  await tx.club.create({
    data: { id, code, name, emblem, fair, ownerId: owner.id, week, dueAt: endOf(week) },
  });
  await vetClubName(context, tx, id, name);
  await join(context, tx, await lockClub(tx, id), owner);
  return code;
}

export async function changeClub(
  context: Context,
  tx: Tx,
  club: Club,
  { name: typed, ownerId = club.ownerId, ...settings }: Partial<ClubSettings & { ownerId: string }>,
): Promise<void> {
  const name = typed === undefined ? club.name : parseClubName(typed);
  if (name !== club.name) await vetClubName(context, tx, club.id, name);
  await tx.club.update({ where: { id: club.id }, data: { ...settings, name } });
  if (ownerId === club.ownerId) return;
  if (!(await memberIdsOf(tx, club.id)).includes(ownerId)) throw new Refusal('not-member');
  await handOver(context, tx, club, ownerId);
}

/** Those who were removed are no longer barred, since they do not have the new link. */
export async function changeCode(tx: Tx, { id, code: old, formerCodes }: Club): Promise<string> {
  const code = newCode(CLUB_CODE_LENGTH);
  await tx.club.update({
    where: { id },
    data: { code, formerCodes: [old, ...formerCodes].slice(0, FORMER_CODES_KEPT) },
  });
  await tx.clubBar.deleteMany({ where: { clubId: id } });
  return code;
}

export async function closeClub({ clock, feeds }: Context, tx: Tx, club: Club): Promise<void> {
  const memberIds = await memberIdsOf(tx, club.id);
  await retract(tx, { playerId: { in: memberIds }, subject: club.id }, feeds);
  await tx.club.delete({ where: { id: club.id } });
  const news = { kind: 'club-closed', subject: club.code, detail: club.name } as const;
  const at = new Date(clock.now());
  await tell(
    tx,
    memberIds.flatMap((playerId) => (playerId === club.ownerId ? [] : [{ ...news, playerId, at }])),
    feeds,
  );
}

/** The page of the race that a member has just called, if there is one. */
export const calledRaceOf = ({ clock, limits }: Context, { raceHref, racedAt }: Club) =>
  racedAt && clock.now() < +racedAt + limits.challengeMs ? raceHref : null;

/**
 * Invites the online members to a race, and returns its page. If a race has just been called,
 * returns that one's.
 */
export async function callRace(
  context: Context,
  tx: Tx,
  club: Club,
  fromId: string,
  code: string,
): Promise<string> {
  const called = calledRaceOf(context, club);
  if (called) return called;

  const isRoom = (await tx.room.count({ where: { code, ownerId: fromId } })) > 0;
  if (!isRoom && (await tx.party.count({ where: { code, hostId: fromId } })) === 0)
    throw new Refusal('not-host');
  const href = `/${isRoom ? 'race' : 'party'}/${code}`;
  const at = new Date(context.clock.now());
  await tx.club.update({ where: { id: club.id }, data: { raceHref: href, racedAt: at } });

  const online = await readOnline(tx, await memberIdsOf(tx, club.id));
  online.delete(fromId);
  const news = { kind: 'club-race', subject: club.id, fromId, detail: href, at } as const;
  await tell(
    tx,
    [...online].map((playerId) => ({ ...news, playerId })),
    context.feeds,
  );
  return href;
}
