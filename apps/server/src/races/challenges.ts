import { lockPlayers } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import { friendIdsOf } from '../friends/relations.ts';
import type { Pending } from '../news/view.ts';
import { hostOf, isChallengeOpen } from './rooms/room.ts';
import type { Rooms } from './rooms/rooms.ts';
import { challengeRoom } from './rooms/seating.ts';
import { parseRoom } from './rooms/stored.ts';

/**
 * Returns the room of an open challenge between the two, in either direction, or else opens a new
 * one.
 */
export function challenge(rooms: Rooms, fromId: string, toId: string): Promise<string> {
  const { db, clock, limits } = rooms.context;
  return db.sqlTransaction(async (tx) => {
    // So that two who challenge each other at the same moment meet in one room.
    await lockPlayers(tx, [fromId, toId]);
    const existing = (await readUnanswered(tx, [fromId, toId])).find(
      (one) => [fromId, toId].includes(one.fromId) && one.expiresAt > clock.now(),
    );
    if (existing) return existing.code;
    const room = challengeRoom(fromId, toId, clock.now() + limits.challengeMs);
    return rooms.create(tx, room, fromId);
  });
}

export async function readChallenges(
  { db, limits }: Context,
  playerId: string,
): Promise<Pending[]> {
  const open = (await readUnanswered(db.sql, [playerId])).filter(({ isOpen }) => isOpen);
  const friendIds = open.length > 0 ? await friendIdsOf(db.sql, [playerId]) : [];
  return open
    .filter(({ fromId }) => friendIds.includes(fromId))
    .map(({ fromId, code, expiresAt }) => ({
      kind: 'challenge',
      href: `/race/${code}`,
      detail: code,
      fromId,
      at: expiresAt - limits.challengeMs,
      expiresAt,
    }));
}

async function readUnanswered(db: Sql, inviteeIds: string[]) {
  const rows = await db.$queryRaw<{ code: string; state: unknown }[]>(prepared`
    SELECT code, state FROM "Room" WHERE "inviteeId" = ANY(${inviteeIds})`);
  return rows.flatMap(({ code, state }) => {
    const room = parseRoom(state);
    const { phase } = room;
    const fromId = hostOf(room);
    if (phase.is !== 'inviting' || !fromId) return [];
    return [{ fromId, code, expiresAt: phase.expiresAt, isOpen: isChallengeOpen(room) }];
  });
}
