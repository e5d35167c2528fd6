// What a room records of its races: the score of the series, and the pace estimates that set head
// starts.
import { headStartShares, nextPaceEstimates } from '@raiders/engine';
import { ROOM_SEATS, teamSizes, type RoomSettings } from '@raiders/protocol';
import {
  hasScored,
  isChallengeOpen,
  MOST_REMEMBERED,
  NO_SCORE,
  unready,
  WAITING,
  type Member,
  type Room,
  type Score,
} from './room.ts';
import { lineUp, teamsFit } from './teams.ts';

/** How one seat's race went. With teams, the place is the team's. */
export interface Finish {
  readonly place: number | null;
  readonly team?: number;
  readonly logSpeed: number | null;
}

export function canStart(room: Room): boolean {
  const { phase, members } = room;
  const allReady = members.length >= ROOM_SEATS.min && members.every(({ ready }) => ready);
  const isSenderAway = phase.is === 'inviting' && !isChallengeOpen(room);
  return phase.is !== 'racing' && !isSenderAway && allReady && teamsFit(room);
}

export function newSeries(room: Room): Room {
  return {
    ...room,
    round: 0,
    championId: null,
    championTeam: null,
    members: room.members.map((member) => ({ ...member, ...NO_SCORE })),
    teams: teamSizes(room.settings.teams).map(() => NO_SCORE),
    departed: [],
  };
}

export function startRace(room: Room, matchId: string): Room {
  const series = room.championId !== null || room.championTeam !== null ? newSeries(room) : room;
  return {
    ...series,
    phase: { is: 'racing', racers: lineUp(room).map(({ id }) => id) },
    lapse: null,
    matchId,
    round: series.round + 1,
    members: series.members.map(unready),
  };
}

/** For each seat of `lineUp`, the share of the next board that its head start clears. */
export function headStartsOf(room: Room): number[] {
  const known = room.settings.headStarts ? room.paceEstimates : [];
  return headStartShares(lineUp(room).map(({ id }) => known.find(({ racer }) => racer === id)));
}

/** `finishes` are by seat. A void race changes no score, and decides no series. */
export function finishRace(room: Room, finishes: readonly Finish[]): Room {
  if (room.phase.is !== 'racing') return room;
  const { racers } = room.phase;
  const after = {
    ...room,
    phase: WAITING,
    paceEstimates: paceEstimatesAfter(room, racers, finishes),
  };
  if (finishes.every(({ place }) => place === null)) return after;
  const { settings, round } = room;

  if (room.teams.length > 0) {
    const places = room.teams.map((_, team) => finishes.find((one) => one.team === team)?.place);
    const teams = room.teams.map((score, team) => earn(score, places[team], places, settings));
    const champion = championOf(teams, settings, round);
    return { ...after, teams, championTeam: champion ? teams.indexOf(champion) : null };
  }

  const places = finishes.map(({ place }) => place);
  const credit = (one: Member) => earn(one, places[racers.indexOf(one.id)], places, settings);
  const members = room.members.map(credit);
  const departed = room.departed.map(credit).filter(hasScored);
  const champion = championOf([...members, ...departed], settings, round);
  return { ...after, members, departed, championId: champion?.id ?? null };
}

type Place = number | null | undefined;

/**
 * Adds one race to a side's score. A tie for first is a win for nobody, and each side that is
 * beaten is worth a point.
 */
function earn<Side extends Score>(
  side: Side,
  place: Place,
  places: readonly Place[],
  { scoring }: RoomSettings,
): Side {
  if (!place) return side;
  const beaten = places.filter((other) => other && other > place).length;
  return {
    ...side,
    wins: side.wins + Number(beaten === places.length - 1),
    points: side.points + (scoring === 'points' ? beaten : 0),
  };
}

/** A series in points runs its full length, and then on until one side leads. */
function championOf<Side extends Score>(
  sides: readonly Side[],
  { scoring, bestOf }: RoomSettings,
  round: number,
): Side | undefined {
  if (scoring === 'wins') return sides.find(({ wins }) => wins > bestOf / 2);
  const [first, second] = sides.toSorted((a, b) => b.points - a.points);
  return round >= bestOf && first && first.points > (second?.points ?? 0) ? first : undefined;
}

function paceEstimatesAfter(
  { paceEstimates }: Room,
  racers: readonly string[],
  finishes: readonly Finish[],
) {
  const next = nextPaceEstimates(
    racers.map((id) => paceEstimates.find(({ racer }) => racer === id)),
    finishes.map(({ logSpeed }) => logSpeed),
  );
  const raced = racers.flatMap((racer, seat) => (next[seat] ? [{ ...next[seat], racer }] : []));
  return [...paceEstimates.filter(({ racer }) => !racers.includes(racer)), ...raced].slice(
    -MOST_REMEMBERED,
  );
}
