// How a room changes as players come and go, and as its deadlines pass.
import type { Limits } from '@raiders/protocol';
import { hostOf, inviteeOf, isPlayer, isSeated, type Member, type Room } from './room.ts';
import { cancel, unseat } from './seating.ts';

/**
 * A player who disconnects is no longer ready. The sender of a challenge stays ready, and the
 * challenge is hidden until they are back. A player who arrives for a ranked race or a challenge is
 * ready at once.
 */
export function applyPresence(room: Room, visitors: readonly string[]): Room {
  const { is } = room.phase;
  const members = room.members.map((member) => {
    const here = visitors.includes(member.id);
    if (here === member.here) return member;
    const isSender = is === 'inviting' && member.id === hostOf(room);
    const isReadyOnArrival = is === 'pairing' || isSender || member.id === inviteeOf(room);
    return {
      ...member,
      here,
      ready: here ? member.ready || isReadyOnArrival : member.ready && isSender,
    };
  });
  return { ...room, members };
}

/**
 * Ends an expired challenge or pairing, and frees the seats of players who have been away too long.
 */
export function applyDeadlines(before: Room, now: number, limits: Limits): Room {
  const room =
    now < senderAwaitedUntil(before, limits) ? expire(before, now) : cancel(before, 'withdrawn');
  const mark = (member: Member): Member => {
    const isAway = isPlayer(member) && !member.here && room.phase.is !== 'racing';
    const since = member.awaySince ?? (isWaitedFor(room, member) ? now : null);
    return { ...member, awaySince: isAway ? since : null };
  };
  const marked = { ...room, members: room.members.map(mark) };
  const gone = marked.members.filter((member) => seatHeldUntil(marked, member, limits) <= now);
  return unseat(
    marked,
    gone.map(({ id }) => id),
  );
}

/** When `applyDeadlines` next has something to do. */
export function nextDeadline(room: Room, limits: Limits): number {
  const { phase, members } = room;
  const seats = members.map((member) => seatHeldUntil(room, member, limits));
  return Math.min(
    'expiresAt' in phase ? phase.expiresAt : Infinity,
    senderAwaitedUntil(room, limits),
    ...seats,
  );
}

/** How long after its last change a room is closed, or a closed one deleted. */
export const keptMs = ({ phase }: Room, limits: Limits): number =>
  phase.is === 'closed' ? limits.closedRoomMs : limits.idleRoomMs;

/** An accepted challenge waits only briefly for a sender who is away. */
function senderAwaitedUntil(room: Room, { pairingMs }: Limits): number {
  const isAccepted = isSeated(room, inviteeOf(room) ?? '');
  return (isAccepted ? (room.members.find(isPlayer)?.awaySince ?? Infinity) : Infinity) + pairingMs;
}

function expire(room: Room, now: number): Room {
  const { phase, members } = room;
  if (!('expiresAt' in phase) || now < phase.expiresAt) return room;
  const missing = phase.is === 'pairing' ? members.filter(({ ready }) => !ready) : [];
  return unseat(
    cancel(room, 'expired'),
    missing.map(({ id }) => id),
  );
}

/**
 * An absent player loses their seat only if somebody else is waiting. A host who is alone may just
 * be off sending the link.
 */
const isWaitedFor = ({ members }: Room, member: Member) =>
  members.some((other) => other !== member && other.here);

const seatHeldUntil = (room: Room, member: Member, { awaySeatMs }: Limits) =>
  member.awaySince !== null && isWaitedFor(room, member) ? member.awaySince + awaySeatMs : Infinity;
