// A party as an immutable value, and its standings.
import { finishBonus, LINK_POINTS } from '@raiders/engine';
import { LANGUAGES, PartySettings, type PartyPlayer, type PartyStanding } from '@raiders/protocol';
import { z } from 'zod';

const Phase = z.discriminatedUnion('is', [
  z.object({ is: z.enum(['lobby', 'podium']) }),
  z.object({ is: z.literal('round'), pairs: z.int(), startsAt: z.number(), endsAt: z.number() }),
  z.object({ is: z.literal('break'), endsAt: z.number() }),
]);

/** The state that a party's row stores. */
export const Party = z.object({
  phase: Phase,
  settings: z.object(PartySettings.shape),
  /** The language of generated nicknames. */
  language: z.enum(LANGUAGES),
  round: z.int(),
  next: z.string().nullable(),
  /** The server was absent during the latest round. */
  interrupted: z.boolean().default(false),
});
export type Party = z.infer<typeof Party>;
export type Round = Extract<Party['phase'], { is: 'round' }>;

export const Wins = z.array(z.object({ round: z.int(), runId: z.string().nullable() }));

export interface Member extends PartyPlayer {
  readonly playerId: string | null;
  /** By the host, or by a ban. */
  readonly removed: boolean;
  readonly vacant: boolean;
  /** Whether a socket of theirs follows the party. */
  readonly here: boolean;
  readonly points: number;
  /** The points gained in the last round. */
  readonly gained: number;
  readonly wins: z.infer<typeof Wins>;
  /** A player's run in the latest round, as far as it has got. */
  readonly run: {
    readonly id: string;
    readonly matchId: string;
    readonly links: number;
    /** When its last entry counts as made. */
    readonly at: number;
    readonly resigned: boolean;
    readonly open: boolean;
  } | null;
  /** When a bot makes each of its links in that round. */
  readonly linkTimes: readonly number[] | null;
}

export const partyPlayerOf = ({ id, nickname, avatar, bot }: PartyPlayer): PartyPlayer => ({
  id,
  nickname,
  avatar,
  bot,
});

/** Sorts, and gives each its place from 1. Equals share one. */
function placed<Row>(rows: Row[], compare: (a: Row, b: Row) => number) {
  let place = 0;
  return rows.toSorted(compare).map((row, index, sorted) => {
    if (index === 0 || compare(sorted[index - 1] as Row, row) !== 0) place = index + 1;
    return { ...row, place };
  });
}

/** Ranks the players in a round by their links, and then by who made them sooner. */
export function roundStandings(
  { startsAt, pairs }: Round,
  members: readonly Member[],
  now: number,
) {
  const racers = members.flatMap((member) => {
    const times = member.linkTimes?.filter((at) => at <= now - startsAt);
    const progress = times
      ? { links: times.length, at: times.at(-1) ?? 0, resigned: false }
      : member.run;
    if (member.removed || !progress) return [];
    const { links, resigned } = progress;
    return [{ member, links, at: links && progress.at, done: resigned || links === pairs }];
  });
  return placed(racers, (a, b) => b.links - a.links || a.at - b.at).map(
    ({ member, links, at, done, place }) => {
      const finished = links === pairs;
      const bonus = finished ? finishBonus(place, racers.length) : 0;
      const earned = links * LINK_POINTS + bonus;
      const standing: PartyStanding = {
        ...partyPlayerOf(member),
        place,
        score: links,
        finishedMs: finished ? at : undefined,
        gained: earned,
      };
      return { member, standing, at, done, bonus, earned };
    },
  );
}

/**
 * Whether nobody is left to wait for. A player who has left the page gets `graceMs` after the last
 * move of anybody, in case they are only reconnecting.
 */
export function isEverybodyDone(
  round: Round,
  members: readonly Member[],
  now: number,
  graceMs: number,
): boolean {
  const racers = roundStandings(round, members, now);
  const playing = racers.filter(({ done }) => !done);
  if (playing.length === 0) return true;
  const hasLeft = ({ member }: (typeof racers)[number]) => !member.bot && !member.here;
  const isAnybodyWaiting = racers.some(({ member, done }) => done && !member.bot);
  const lastMoveAt = round.startsAt + Math.max(...racers.map(({ at }) => at));
  return isAnybodyWaiting && playing.every(hasLeft) && now >= lastMoveAt + graceMs;
}

/** Ranks all members by their points. */
export function overallStandings({ round }: Party, members: readonly Member[]): PartyStanding[] {
  const present = members.filter(({ removed }) => !removed);
  const earlier = placed(present, (a, b) => b.points - b.gained - (a.points - a.gained));
  const placeBefore = new Map(earlier.map(({ id, place }) => [id, place]));
  return placed(present, (a, b) => b.points - a.points).map(({ place, ...member }) => ({
    ...partyPlayerOf(member),
    place,
    score: member.points,
    gained: member.gained,
    climbed: round > 1 ? (placeBefore.get(member.id) ?? place) - place : 0,
  }));
}
