// A room as a value. `seating.ts`, `teams.ts` and `series.ts` have the pure changes to it, and
// `rooms.ts` stores it and has the effects.
import type { Form, Pace } from '@raiders/engine';
import type { FullSettings, LAPSES } from '@raiders/protocol';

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
  /** A quick match, until both players have come. */
  | { readonly is: 'pairing'; readonly expiresAt: number }
  /** With the member in each seat of the race. */
  | { readonly is: 'racing'; readonly racers: readonly string[] };

type Someone = { readonly id: string };
export type ChallengeLapse = (typeof LAPSES)[number];

/** How the challenge or quick match that opened a room came to nothing. */
export type Lapse =
  | { readonly why: 'no-show' }
  | { readonly why: ChallengeLapse; readonly from: Someone; readonly to: Someone };

export interface Room {
  readonly phase: RoomPhase;
  readonly settings: FullSettings;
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
  /** By team. With teams, members earn nothing themselves. */
  readonly teams: readonly Score[];
  readonly championId: string | null;
  readonly championTeam: number | null;
  /** How fast each racer has been, whatever the series. The latest are last. */
  readonly forms: readonly (Form & { readonly racer: string })[];
}

export const WAITING: RoomPhase = { is: 'waiting' };
export const NO_SCORE: Score = { wins: 0, points: 0 };
/** Of the barred, of the departed, and of forms. */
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
/** A challenge is on offer only while its sender is there to race. */
export const isOnOffer = (room: Room): boolean =>
  room.phase.is === 'inviting' && Boolean(room.members.find(isPlayer)?.ready);

/** A stranger is offered only a seat that is free, beside somebody who is there. */
export const isListed = ({ settings, members }: Room): boolean =>
  settings.open && members.length < settings.seats && members.some(({ here }) => here);
