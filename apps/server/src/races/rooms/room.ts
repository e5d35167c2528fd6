// A room as an immutable value. `seating.ts`, `teams.ts` and `series.ts` hold the pure functions
// that change it, and `rooms.ts` stores the changes and runs their effects.
import type { PaceEstimate, Pace } from '@raiders/engine';
import type { RoomSettings, LAPSES } from '@raiders/protocol';

/** What a member or a team has earned in this series. */
export interface Score {
  readonly wins: number;
  readonly points: number;
}

export interface Member extends Score {
  readonly id: string;
  /** Set for a bot. */
  readonly pace: Pace | null;
  readonly ready: boolean;
  readonly team: number | null;
  /** Whether a socket of theirs follows the room. */
  readonly here: boolean;
  /** Since when others have been waiting for them. */
  readonly awaySince: number | null;
}

export type RoomPhase =
  | { readonly is: 'waiting' | 'closed' }
  /** The host has challenged this player. */
  | { readonly is: 'inviting'; readonly playerId: string; readonly expiresAt: number }
  /** A live ranked race, until both players have come. */
  | { readonly is: 'pairing'; readonly expiresAt: number }
  /** `racers` has the id of the member in each seat of the race. */
  | { readonly is: 'racing'; readonly racers: readonly string[] };

type PlayerRef = { readonly id: string };
export type ChallengeLapse = (typeof LAPSES)[number];

/** Why the challenge or pairing that opened a room led to no race. */
export type Lapse =
  | { readonly why: 'no-show' }
  | { readonly why: ChallengeLapse; readonly from: PlayerRef; readonly to: PlayerRef };

export interface Room {
  readonly phase: RoomPhase;
  readonly settings: RoomSettings;
  /** In the order that they sat down. */
  readonly members: readonly Member[];
  /**
   * Members who have left but still count in this series. They get their wins back if they return.
   */
  readonly departed: readonly Member[];
  readonly lapse: Lapse | null;
  /** Players whom the host has removed. */
  readonly barred: readonly string[];
  /** The race that is running, or else the last one. */
  readonly matchId: string | null;
  readonly round: number;
  /** Each team's score. With teams, members have no score of their own. */
  readonly teams: readonly Score[];
  readonly championId: string | null;
  readonly championTeam: number | null;
  /**
   * How fast each racer has been in this room, across all series. The most recent racers are last.
   */
  readonly paceEstimates: readonly (PaceEstimate & { readonly racer: string })[];
}

export const WAITING: RoomPhase = { is: 'waiting' };
export const NO_SCORE: Score = { wins: 0, points: 0 };
/** The most entries kept in `barred`, `departed` and `paceEstimates`. */
export const MOST_REMEMBERED = 50;

export const isPlayer = (member: Member) => member.pace === null;
export const unready = (member: Member): Member => ({ ...member, ready: !isPlayer(member) });
export const hasScored = ({ wins, points }: Score): boolean => wins > 0 || points > 0;

/** The longest-seated player. A closed room has none. */
export const hostOf = (room: Room): string | null => room.members.find(isPlayer)?.id ?? null;
export const isSeated = (room: Room, id: string): boolean =>
  room.members.some((member) => member.id === id);
export const playerIdsOf = (room: Room): string[] =>
  room.members.filter(isPlayer).map(({ id }) => id);
export const inviteeOf = ({ phase }: Room): string | null =>
  phase.is === 'inviting' ? phase.playerId : null;
/** The invited player sees a challenge only while its sender is in the room and ready. */
export function isChallengeOpen({ phase, members }: Room): boolean {
  const sender = members.find(isPlayer);
  return phase.is === 'inviting' && Boolean(sender?.ready && sender.here);
}

/** An open room is listed only while it has a free seat and somebody is there. */
export const isListed = ({ settings, members }: Room): boolean =>
  settings.open && members.length < settings.seats && members.some(({ here }) => here);
