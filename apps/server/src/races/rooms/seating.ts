// Opening a room, and all that its members may do in it between races.
import type { Pace } from '@raiders/engine';
import {
  DEFAULT_ROOM_SETTINGS,
  Refusal,
  SERIES_SETTINGS,
  teamSeats,
  type RoomAction,
  type RoomSettings,
} from '@raiders/protocol';
import {
  hasScored,
  hostOf,
  inviteeOf,
  isChallengeOpen,
  isPlayer,
  isSeated,
  MOST_REMEMBERED,
  NO_SCORE,
  playerIdsOf,
  unready,
  WAITING,
  type ChallengeLapse,
  type Lapse,
  type Member,
  type Room,
} from './room.ts';
import { newSeries } from './series.ts';
import { drawTeams, pickTeam, teamFor } from './teams.ts';

const player = (id: string, ready = false): Member => ({
  id,
  pace: null,
  ready,
  ...NO_SCORE,
  team: null,
  here: false,
  awaySince: null,
});

export function newRoom(hostId: string, settings: Partial<RoomSettings> = {}): Room {
  const room: Room = {
    phase: WAITING,
    settings: DEFAULT_ROOM_SETTINGS,
    members: [player(hostId)],
    departed: [],
    lapse: null,
    barred: [],
    matchId: null,
    round: 0,
    teams: [],
    championId: null,
    championTeam: null,
    paceEstimates: [],
  };
  return configure(room, settings);
}

/** Always on the default rules, since these races may be rated. */
export function pairedRoom(hostId: string, rivalId: string, expiresAt: number): Room {
  const room = seat(newRoom(hostId, { seats: 2 }), player(rivalId));
  return { ...room, phase: { is: 'pairing', expiresAt } };
}

export function challengeRoom(hostId: string, playerId: string, expiresAt: number): Room {
  const room = setReady(newRoom(hostId, { seats: 2 }), hostId, true);
  return { ...room, phase: { is: 'inviting', playerId, expiresAt } };
}

export function botRoom(hostId: string, pace: Pace, settings?: Partial<RoomSettings>): Room {
  let room = addBot(newRoom(hostId, settings), pace);
  while (room.teams.length > 0 && room.members.length < room.settings.seats)
    room = addBot(room, pace);
  return setReady(room, hostId, true);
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
  if (action.kind === 'pick-team') return pickTeam(room, playerId, action.team);

  if (playerId !== hostOf(room)) throw new Refusal('not-host');
  if (room.phase.is === 'pairing') throw new Refusal('race-running');
  switch (action.kind) {
    case 'configure':
      return configure(room, action.settings);
    case 'add-bot':
      return addBot(room, action.pace, action.team);
    case 'remove':
      return remove(room, action.member);
  }
}

function join(room: Room, playerId: string): Room {
  if (isSeated(room, playerId)) return room;
  if (room.barred.includes(playerId)) throw new Refusal('not-welcome');
  if (inviteeOf(room) !== playerId) return seat(room, player(playerId));
  // Joining is how a challenge is accepted, so the invited player needs no second tap.
  if (isChallengeOpen(room)) return seat({ ...room, phase: WAITING }, player(playerId, true));
  // A sender who is away and still ready may only be reconnecting, so the challenge waits for them.
  const isSenderReady = room.members.find(isPlayer)?.ready === true;
  return seat(isSenderReady ? room : cancel(room, 'withdrawn'), player(playerId, isSenderReady));
}

function addBot(room: Room, pace: Pace, team: number | null = null): Room {
  const taken = [...room.members, ...room.departed].map(({ id }) => id);
  let number = 1;
  while (taken.includes(`bot-${number}`)) number++;
  const id = `bot-${number}`;
  // An earlier bot of this name may have had another pace.
  const paceEstimates = room.paceEstimates.filter(({ racer }) => racer !== id);
  return seat({ ...room, paceEstimates }, { ...player(id, true), pace, team });
}

function seat(room: Room, member: Member): Room {
  if (room.members.length >= room.settings.seats) throw new Refusal('room-full');
  const { wins, points, team } = room.departed.find(({ id }) => id === member.id) ?? member;
  const departed = room.departed.filter(({ id }) => id !== member.id);
  const seated = { ...member, wins, points, team: teamFor(room, team) };
  return { ...room, members: [...room.members, seated], departed };
}

export function setReady(room: Room, id: string, ready: boolean): Room {
  return {
    ...room,
    members: room.members.map((member) => (member.id === id ? { ...member, ready } : member)),
  };
}

/**
 * Changing the rules clears everybody's Ready, since they agreed to the old ones. Listing or
 * unlisting the room does not.
 */
function configure(room: Room, wanted: Partial<RoomSettings>): Room {
  const chosen = { ...room.settings, ...wanted };
  const settings = { ...chosen, seats: teamSeats(chosen.teams) || chosen.seats };
  if (settings.seats < room.members.length) throw new Refusal('room-full');
  const differs = (key: keyof RoomSettings) => settings[key] !== room.settings[key];
  const onlyListing = 'open' in wanted && Object.keys(wanted).length === 1;
  let changed: Room = {
    ...room,
    settings,
    members: onlyListing ? room.members : room.members.map(unready),
  };
  if (differs('teams')) changed = drawTeams(changed);
  return SERIES_SETTINGS.some(differs) ? newSeries(changed) : changed;
}

function remove(room: Room, id: string): Room {
  const member = room.members.find((one) => one.id === id);
  if (!member) throw new Refusal('not-seated');
  if (id === hostOf(room)) throw new Refusal('yourself');
  const barred = isPlayer(member) ? [...room.barred, id].slice(-MOST_REMEMBERED) : room.barred;
  return { ...unseat(room, [id]), barred };
}

/**
 * Removes members. The room closes when no player is left, and a challenge is withdrawn when its
 * sender leaves.
 */
export function unseat(room: Room, ids: readonly string[]): Room {
  const leaving = room.members.filter(({ id }) => ids.includes(id));
  if (leaving.length === 0) return room;
  const { phase } = room;
  const ends = phase.is === 'pairing' || ids.includes(hostOf(room) ?? '');
  const rest = ends ? cancel(room, 'withdrawn') : room;
  const remembered = leaving.filter(
    (one) =>
      hasScored(one) ||
      (isPlayer(one) && one.team !== null) ||
      (phase.is === 'racing' && phase.racers.includes(one.id)),
  );
  const left = {
    ...rest,
    members: rest.members.filter(({ id }) => !ids.includes(id)),
    departed: [...room.departed, ...remembered.map(unready)].slice(-MOST_REMEMBERED),
  };
  return hostOf(left) ? left : { ...left, phase: { is: 'closed' }, members: [] };
}

export const close = (room: Room): Room => unseat(room, playerIdsOf(room));

/** Ends any challenge or pairing. Ready is cleared, since it was meant for that race only. */
export function cancel(room: Room, why: ChallengeLapse): Room {
  const { phase } = room;
  if (phase.is !== 'inviting' && phase.is !== 'pairing') return room;
  const lapse: Lapse =
    phase.is === 'pairing'
      ? { why: 'no-show' }
      : { why, from: { id: hostOf(room) ?? '' }, to: { id: phase.playerId } };
  return { ...room, phase: WAITING, lapse, members: room.members.map(unready) };
}

export const decline = (room: Room, playerId: string): Room =>
  inviteeOf(room) === playerId ? cancel(room, 'declined') : room;

/** Gives a guest's seat and wins to the account that they have signed in to. */
export function transferSeat(room: Room, guestId: string, accountId: string): Room {
  if (isSeated(room, accountId)) return unseat(room, [guestId]);
  const swap = (id: string) => (id === guestId ? accountId : id);
  const earlier = room.departed.find(({ id }) => id === accountId);
  const hasPart = [...room.members, ...room.departed].some(({ id }) => id === guestId);
  const pass = (member: Member) =>
    member.id === guestId
      ? {
          ...player(accountId),
          team: member.team,
          wins: Math.max(member.wins, earlier?.wins ?? 0),
          points: Math.max(member.points, earlier?.points ?? 0),
        }
      : member;
  const { phase, championId } = room;
  return {
    ...room,
    phase: phase.is === 'racing' ? { ...phase, racers: phase.racers.map(swap) } : phase,
    members: room.members.map(pass),
    departed: room.departed.filter((one) => !hasPart || one !== earlier).map(pass),
    barred: room.barred.map(swap),
    paceEstimates: room.paceEstimates.map((estimate) => ({
      ...estimate,
      racer: swap(estimate.racer),
    })),
    championId: championId && swap(championId),
  };
}
