// A room as a value, and the pure changes to it. `rooms.ts` stores it and has the effects.
import type { Pace } from '@raiders/engine';
import {
  Refusal,
  ROOM_SEATS,
  type LAPSES,
  type RoomAction,
  type RoomSettings,
} from '@raiders/protocol';

export interface Member {
  readonly id: string;
  /** Set for a bot. */
  readonly pace: Pace | null;
  readonly ready: boolean;
  readonly wins: number;
  /** Whether a socket of theirs follows the room. */
  readonly here: boolean;
  /** Since when others have been waiting for them. */
  readonly awaySince: number | null;
}

export type RoomPhase =
  | { readonly is: 'waiting' | 'closed' }
  /** The host has challenged this player. */
  | { readonly is: 'inviting'; readonly playerId: string; readonly expiresAt: number }
  /** A quick match, until both players have come. */
  | { readonly is: 'pairing'; readonly expiresAt: number }
  /** With the member in each seat of the race. */
  | { readonly is: 'racing'; readonly racers: readonly string[] };

type Someone = { readonly id: string };
type ChallengeLapse = (typeof LAPSES)[number];

/** How the challenge or quick match that opened a room came to nothing. */
export type Lapse =
  | { readonly why: 'no-show' }
  | { readonly why: ChallengeLapse; readonly from: Someone; readonly to: Someone };

export interface Room {
  readonly phase: RoomPhase;
  readonly settings: RoomSettings;
  /** In the order that they sat down. */
  readonly members: readonly Member[];
  /** Those who have left with a part in this series. Wins belong to the series, not to the seat. */
  readonly departed: readonly Member[];
  readonly lapse: Lapse | null;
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
/** Of the barred, and of the departed. */
const MOST_REMEMBERED = 50;

const player = (id: string, ready = false): Member => ({
  id,
  pace: null,
  ready,
  wins: 0,
  here: false,
  awaySince: null,
});
export const isPlayer = (member: Member) => member.pace === null;

export function newRoom(hostId: string, settings: Partial<RoomSettings> = {}): Room {
  return {
    phase: WAITING,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    members: [player(hostId)],
    departed: [],
    lapse: null,
    barred: [],
    matchId: null,
    round: 0,
    championId: null,
  };
}

/** Always on the default rules, since these races may be rated. */
export function quickRoom(hostId: string, rivalId: string, expiresAt: number): Room {
  const room = seat(newRoom(hostId, { seats: 2 }), player(rivalId));
  return { ...room, phase: { is: 'pairing', expiresAt } };
}

export function challengeRoom(hostId: string, playerId: string, expiresAt: number): Room {
  return { ...newRoom(hostId, { seats: 2 }), phase: { is: 'inviting', playerId, expiresAt } };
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
  phase.is === 'inviting' ? phase.playerId : null;
/** A challenge is on offer only while its sender is there to race. */
export const isOnOffer = (room: Room): boolean =>
  room.phase.is === 'inviting' && Boolean(room.members.find(isPlayer)?.ready);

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
  if (room.phase.is === 'pairing') throw new Refusal('race-running');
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
  if (inviteeOf(room) !== playerId) return seat(room, player(playerId));
  // Joining is how a challenge is accepted, so the invited player needs no second tap.
  return isOnOffer(room)
    ? seat({ ...room, phase: WAITING }, player(playerId, true))
    : seat(callOff(room, 'withdrawn'), player(playerId));
}

function addBot(room: Room, pace: Pace): Room {
  const taken = [...room.members, ...room.departed].map(({ id }) => id);
  let number = 1;
  while (taken.includes(`bot-${number}`)) number++;
  return seat(room, { ...player(`bot-${number}`, true), pace });
}

function seat(room: Room, member: Member): Room {
  if (room.members.length >= room.settings.seats) throw new Refusal('room-full');
  const wins = room.departed.find(({ id }) => id === member.id)?.wins ?? 0;
  const departed = room.departed.filter(({ id }) => id !== member.id);
  return { ...room, members: [...room.members, { ...member, wins }], departed };
}

export function setReady(room: Room, id: string, ready: boolean): Room {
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
  const barred = isPlayer(member) ? [...room.barred, id].slice(-MOST_REMEMBERED) : room.barred;
  return { ...unseat(room, [id]), barred };
}

/** With no player left, the room closes. A challenge goes with its sender. */
export function unseat(room: Room, ids: readonly string[]): Room {
  const leaving = room.members.filter(({ id }) => ids.includes(id));
  if (leaving.length === 0) return room;
  const { phase } = room;
  const ends = phase.is === 'pairing' || ids.includes(hostOf(room) ?? '');
  const rest = ends ? callOff(room, 'withdrawn') : room;
  const remembered = leaving.filter(
    ({ id, wins }) => wins > 0 || (phase.is === 'racing' && phase.racers.includes(id)),
  );
  const left = {
    ...rest,
    members: rest.members.filter(({ id }) => !ids.includes(id)),
    departed: [...room.departed, ...remembered.map(unready)].slice(-MOST_REMEMBERED),
  };
  return hostOf(left) ? left : { ...left, phase: { is: 'closed' }, members: [] };
}

export const close = (room: Room): Room => unseat(room, playerIdsOf(room));

/** Ends any challenge or pairing. Its players were ready for that race, and for no later one. */
export function callOff(room: Room, why: ChallengeLapse): Room {
  const { phase } = room;
  if (phase.is !== 'inviting' && phase.is !== 'pairing') return room;
  const lapse: Lapse =
    phase.is === 'pairing'
      ? { why: 'no-show' }
      : { why, from: { id: hostOf(room) ?? '' }, to: { id: phase.playerId } };
  return { ...room, phase: WAITING, lapse, members: room.members.map(unready) };
}

export const decline = (room: Room, playerId: string): Room =>
  inviteeOf(room) === playerId ? callOff(room, 'declined') : room;

/** Gives a guest's seat and wins to the account that they have signed in to. */
export function handOver(room: Room, guestId: string, accountId: string): Room {
  if (isSeated(room, accountId)) return unseat(room, [guestId]);
  const swap = (id: string) => (id === guestId ? accountId : id);
  const earlier = room.departed.find(({ id }) => id === accountId);
  const hasPart = [...room.members, ...room.departed].some(({ id }) => id === guestId);
  const pass = (member: Member) =>
    member.id === guestId
      ? { ...player(accountId), wins: Math.max(member.wins, earlier?.wins ?? 0) }
      : member;
  const { phase, championId } = room;
  return {
    ...room,
    phase: phase.is === 'racing' ? { ...phase, racers: phase.racers.map(swap) } : phase,
    members: room.members.map(pass),
    departed: room.departed.filter((one) => !hasPart || one !== earlier).map(pass),
    barred: room.barred.map(swap),
    championId: championId && swap(championId),
  };
}

export function startRace(room: Room, matchId: string): Room {
  const series = room.championId ? newSeries(room) : room;
  return {
    ...series,
    phase: { is: 'racing', racers: room.members.map(({ id }) => id) },
    lapse: null,
    matchId,
    round: series.round + 1,
    members: series.members.map(unready),
  };
}

/** A dead heat or a void race is a win for nobody. */
export function finishRace(room: Room, places: readonly (number | null)[]): Room {
  if (room.phase.is !== 'racing') return room;
  const [winnerId, tied] = room.phase.racers.filter((_, seat) => places[seat] === 1);
  const credit = (member: Member) =>
    member.id === winnerId && !tied ? { ...member, wins: member.wins + 1 } : member;
  const members = room.members.map(credit);
  const departed = room.departed.map(credit).filter(({ wins }) => wins > 0);
  const champion = [...members, ...departed].find(({ wins }) => wins > room.settings.bestOf / 2);
  return { ...room, phase: WAITING, members, departed, championId: champion?.id ?? null };
}

const unready = (member: Member): Member => ({ ...member, ready: !isPlayer(member) });

function newSeries(room: Room): Room {
  return {
    ...room,
    round: 0,
    championId: null,
    members: room.members.map((member) => ({ ...member, wins: 0 })),
    departed: [],
  };
}
