// A room as a value, and the pure changes to it. `rooms.ts` stores it and has the effects.
import type { Pace } from '@raiders/engine';
import { Refusal, ROOM_SEATS, type RoomAction, type RoomSettings } from '@raiders/protocol';

export interface Member {
  readonly id: string;
  /** Set for a bot. */
  readonly pace: Pace | null;
  readonly ready: boolean;
  readonly wins: number;
}

export type RoomPhase =
  | { readonly is: 'waiting' | 'closed' }
  | {
      readonly is: 'inviting';
      readonly playerId: string;
      readonly expiresAt: number;
      readonly declined: boolean;
    }
  /** With the member in each seat of the race. */
  | { readonly is: 'racing'; readonly racers: readonly string[] };

export interface Room {
  readonly phase: RoomPhase;
  readonly settings: RoomSettings;
  /** In the order that they sat down. */
  readonly members: readonly Member[];
  /** Players whom the host has removed. */
  readonly barred: readonly string[];
  /** The race that is running, or else the last one. */
  readonly matchId: string | null;
  readonly round: number;
  readonly championId: string | null;
}

const WAITING: RoomPhase = { is: 'waiting' };
const DEFAULT_SETTINGS: RoomSettings = {
  size: 'medium',
  shift: 'still',
  props: false,
  bestOf: 1,
  seats: ROOM_SEATS.max,
};
const MOST_BARRED = 50;

const player = (id: string, ready = false): Member => ({ id, pace: null, ready, wins: 0 });
const isPlayer = (member: Member) => member.pace === null;

export function newRoom(hostId: string, settings: Partial<RoomSettings> = {}): Room {
  return {
    phase: WAITING,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    members: [player(hostId)],
    barred: [],
    matchId: null,
    round: 0,
    championId: null,
  };
}

/** Always on the default rules, since these races may be rated. */
export function quickRoom(hostId: string, rivalId: string): Room {
  return {
    ...newRoom(hostId, { seats: 2 }),
    members: [player(hostId, true), player(rivalId, true)],
  };
}

export function challengeRoom(hostId: string, playerId: string, expiresAt: number): Room {
  const phase = { is: 'inviting', playerId, expiresAt, declined: false } as const;
  return { ...setReady(newRoom(hostId, { seats: 2 }), hostId, true), phase };
}

export function botRoom(hostId: string, pace: Pace, settings?: Partial<RoomSettings>): Room {
  return setReady(addBot(newRoom(hostId, settings), pace), hostId, true);
}

/** The longest-seated player. A closed room has none. */
export const hostOf = (room: Room): string | null => room.members.find(isPlayer)?.id ?? null;
export const isSeated = (room: Room, id: string): boolean =>
  room.members.some((member) => member.id === id);
export const playerIdsOf = (room: Room): string[] =>
  room.members.filter(isPlayer).map(({ id }) => id);
export const inviteeOf = ({ phase }: Room): string | null =>
  phase.is === 'inviting' && !phase.declined ? phase.playerId : null;

export function canStart({ phase, members }: Room): boolean {
  return (
    phase.is !== 'racing' && members.length >= ROOM_SEATS.min && members.every(({ ready }) => ready)
  );
}

export function act(
  room: Room,
  playerId: string,
  action: Exclude<RoomAction, { kind: 'emote' }>,
): Room {
  if (room.phase.is === 'closed') throw new Refusal('room-closed');
  if (action.kind === 'join') return join(room, playerId);
  if (!isSeated(room, playerId)) throw new Refusal('not-seated');
  if (action.kind === 'leave') return unseat(room, [playerId]);
  if (room.phase.is === 'racing') {
    // The second of two taps on Ready, which must not count toward the next race.
    if (action.kind === 'ready') return room;
    throw new Refusal('race-running');
  }
  if (action.kind === 'ready') return setReady(room, playerId, action.ready);

  if (playerId !== hostOf(room)) throw new Refusal('not-host');
  switch (action.kind) {
    case 'configure':
      return configure(room, { ...room.settings, ...action.settings });
    case 'add-bot':
      return addBot(room, action.pace);
    case 'remove':
      return remove(room, action.member);
  }
}

function join(room: Room, playerId: string): Room {
  if (isSeated(room, playerId)) return room;
  if (room.barred.includes(playerId)) throw new Refusal('not-welcome');
  // Joining is how a challenge is accepted, so the invited player needs no second tap.
  const invited = room.phase.is === 'inviting' && room.phase.playerId === playerId;
  return seat(invited ? { ...room, phase: WAITING } : room, player(playerId, invited));
}

function addBot(room: Room, pace: Pace): Room {
  let number = 1;
  while (isSeated(room, `bot-${number}`)) number++;
  return seat(room, { id: `bot-${number}`, pace, ready: true, wins: 0 });
}

function seat(room: Room, member: Member): Room {
  if (room.members.length >= room.settings.seats) throw new Refusal('room-full');
  return { ...room, members: [...room.members, member] };
}

function setReady(room: Room, id: string, ready: boolean): Room {
  return {
    ...room,
    members: room.members.map((member) => (member.id === id ? { ...member, ready } : member)),
  };
}

/** Players agreed to the old rules, so they are asked again. */
function configure(room: Room, settings: RoomSettings): Room {
  if (settings.seats < room.members.length) throw new Refusal('room-full');
  const changed = { ...room, settings, members: room.members.map(unready) };
  return settings.bestOf === room.settings.bestOf ? changed : newSeries(changed);
}

function remove(room: Room, id: string): Room {
  const member = room.members.find((one) => one.id === id);
  if (!member) throw new Refusal('not-seated');
  if (id === hostOf(room)) throw new Refusal('yourself');
  const barred = isPlayer(member) ? [...room.barred, id].slice(-MOST_BARRED) : room.barred;
  return { ...unseat(room, [id]), barred };
}

/** With no player left, the room closes. A challenge goes with its sender. */
export function unseat(room: Room, ids: readonly string[]): Room {
  const left = { ...room, members: room.members.filter(({ id }) => !ids.includes(id)) };
  if (!hostOf(left)) return { ...room, phase: { is: 'closed' }, members: [] };
  const withdrawn = room.phase.is === 'inviting' && hostOf(left) !== hostOf(room);
  return withdrawn ? { ...left, phase: WAITING } : left;
}

export const close = (room: Room): Room => unseat(room, playerIdsOf(room));

export function decline(room: Room, playerId: string): Room {
  const { phase } = room;
  if (phase.is !== 'inviting' || phase.playerId !== playerId) return room;
  return { ...room, phase: { ...phase, declined: true } };
}

export function startRace(room: Room, matchId: string): Room {
  const series = room.championId ? newSeries(room) : room;
  return {
    ...series,
    phase: { is: 'racing', racers: room.members.map(({ id }) => id) },
    matchId,
    round: series.round + 1,
    members: series.members.map(unready),
  };
}

/** A dead heat or a void race is a win for nobody. */
export function finishRace(room: Room, places: readonly (number | null)[]): Room {
  if (room.phase.is !== 'racing') return room;
  const [winnerId, tied] = room.phase.racers.filter((_, seat) => places[seat] === 1);
  const members = room.members.map((member) =>
    member.id === winnerId && !tied ? { ...member, wins: member.wins + 1 } : member,
  );
  const champion = members.find(({ wins }) => wins > room.settings.bestOf / 2);
  return { ...room, phase: WAITING, members, championId: champion?.id ?? null };
}

const unready = (member: Member): Member => ({ ...member, ready: !isPlayer(member) });

function newSeries(room: Room): Room {
  return {
    ...room,
    round: 0,
    championId: null,
    members: room.members.map((member) => ({ ...member, wins: 0 })),
  };
}
