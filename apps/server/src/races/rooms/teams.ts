// Who is on which team. A team may be too large for a while, which is how two players swap.
import type { Pace } from '@raiders/engine';
import { Refusal, teamSizes } from '@raiders/protocol';
import { isPlayer, unready, type Member, type Room } from './room.ts';

/** Whoever has a seat in a race. */
type Entrant = Pick<Member, 'id' | 'pace' | 'team'>;

const STAND_IN_PACE: Pace = 'regular';

/** The free seats of each team. The number is negative for a team that is too large. */
const freeSeats = ({ settings, members }: Room): number[] =>
  teamSizes(settings.teams).map(
    (size, team) => size - members.filter((one) => one.team === team).length,
  );

export const teamsFit = (room: Room): boolean => freeSeats(room).every((free) => free >= 0);

/** The `wanted` team if it has a free seat, or else the emptiest. */
export function teamFor(room: Room, wanted: number | null): number | null {
  const free = freeSeats(room);
  if (free.length === 0) return null;
  return wanted !== null && (free[wanted] ?? 0) > 0 ? wanted : free.indexOf(Math.max(...free));
}

/** Assigns the members to teams in turn, in the order that they sat down. */
export function drawTeams(room: Room): Room {
  const count = teamSizes(room.settings.teams).length;
  const members = room.members.map((one, index) => ({
    ...one,
    team: count ? index % count : null,
  }));
  return { ...room, members };
}

/** If the chosen team is full and has a bot, that bot moves to the team that the player left. */
export function pickTeam(room: Room, id: string, team: number): Room {
  const free = freeSeats(room)[team];
  if (free === undefined) throw new Refusal('not-found');
  const mover = room.members.find((member) => member.id === id);
  if (!mover || mover.team === team) return room;
  const bot = free <= 0 && room.members.findLast((one) => one.team === team && !isPlayer(one));
  const moved = (one: Member) => (one === mover ? unready({ ...one, team }) : one);
  const without = { ...room, members: room.members.filter((one) => one !== bot).map(moved) };
  const crossed = (one: Member) =>
    one === bot ? { ...one, team: teamFor(without, mover.team) } : moved(one);
  return { ...room, members: room.members.map(crossed) };
}

/** The seats of the next race. Bots stand in for one race at a time, so a latecomer finds a seat. */
export function lineUp(room: Room): Entrant[] {
  const standIns = freeSeats(room).flatMap((length, team) =>
    Array.from({ length }, (_, index) => ({
      id: `stand-in-${team}-${index}`,
      pace: STAND_IN_PACE,
      team,
    })),
  );
  return [...room.members, ...standIns];
}
