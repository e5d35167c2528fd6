// What coming, going and the passing of time do to a room.
import type { Limits } from '@raiders/protocol';
import { hostOf, isPlayer, type Member, type Room } from './room.ts';
import { callOff, unseat } from './seating.ts';

/** Going away takes a player's readiness with it. Coming is being ready for a race they asked for. */
export function attend(room: Room, visitors: readonly string[]): Room {
  const { is } = room.phase;
  const members = room.members.map((member) => {
    const here = visitors.includes(member.id);
    if (here === member.here) return member;
    const asked = is === 'pairing' || (is === 'inviting' && member.id === hostOf(room));
    return { ...member, here, ready: here && (member.ready || asked) };
  });
  return { ...room, members };
}

/** Ends a challenge or pairing whose time is up, and frees the seats that have waited long enough. */
export function passTime(before: Room, now: number, limits: Limits): Room {
  const room = expire(before, now);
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

/** When `passTime` next has something to do. */
export function nextDeadline(room: Room, limits: Limits): number {
  const { phase, members } = room;
  const seats = members.map((member) => seatHeldUntil(room, member, limits));
  return Math.min('expiresAt' in phase ? phase.expiresAt : Infinity, ...seats);
}

/** How long after its last change a room is closed, or a closed one deleted. */
export const keptMs = ({ phase }: Room, limits: Limits): number =>
  phase.is === 'closed' ? limits.closedRoomMs : limits.idleRoomMs;

function expire(room: Room, now: number): Room {
  const { phase, members } = room;
  if (!('expiresAt' in phase) || now < phase.expiresAt) return room;
  const missing = phase.is === 'pairing' ? members.filter(({ ready }) => !ready) : [];
  return unseat(
    callOff(room, 'expired'),
    missing.map(({ id }) => id),
  );
}

/** A seat is freed only for the sake of other players: a host alone may be off sending the link. */
const isWaitedFor = ({ members }: Room, member: Member) =>
  members.some((other) => other !== member && other.here);

const seatHeldUntil = (room: Room, member: Member, { awaySeatMs }: Limits) =>
  member.awaySince !== null && isWaitedFor(room, member) ? member.awaySince + awaySeatMs : Infinity;
