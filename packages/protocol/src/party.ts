import { DIFFICULTIES, MAP_IDS } from '@raiders/engine';
import { z } from 'zod';
import { PARTY_ROUNDS } from './limits.ts';
import { Gem, Id } from './match.ts';

export const PartySettings = z.strictObject({
  rounds: z.int().min(PARTY_ROUNDS.min).max(PARTY_ROUNDS.max),
  difficulty: z.enum(DIFFICULTIES),
  map: z.enum(['rectangle', 'random', ...MAP_IDS]),
  locked: z.boolean().describe('Nobody new may join'),
  generatedNames: z.boolean().describe('Everybody is given a nickname, in place of their own'),
});
export type PartySettings = z.infer<typeof PartySettings>;

/**
 * The host's actions. One that does not apply at the moment, such as a second `start`, does
 * nothing.
 */
export const PartyAction = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('configure'), settings: PartySettings.partial() }),
  z.strictObject({ kind: z.literal('remove'), member: Id, mayReturn: z.boolean().optional() }),
  z
    .strictObject({ kind: z.literal('hand-back'), member: Id })
    .describe('Whoever next joins under that nickname takes over the place'),
  z.strictObject({ kind: z.enum(['add-bots', 'start', 'next', 'end', 'again']) }),
]);
export type PartyAction = z.infer<typeof PartyAction>;

const PartyPlayer = z.object({ id: Id, nickname: z.string(), avatar: Gem, bot: z.boolean() });
export type PartyPlayer = z.infer<typeof PartyPlayer>;

const PartyStanding = PartyPlayer.extend({
  place: z.int().describe('In the round while one is on, and otherwise in the party'),
  score: z.int().describe('Links in the round, or else points'),
  finishedMs: z.int().optional(),
  gained: z.int().optional().describe('Points from this round so far, or else from the last'),
  climbed: z.int().optional().describe('Places since the round before'),
});
export type PartyStanding = z.infer<typeof PartyStanding>;

/** Its size does not grow with the party, but for the host's `roster` and ties on the podium. */
export const PartyView = z.object({
  code: z.string(),
  phase: z.enum(['lobby', 'round', 'break', 'podium']),
  settings: PartySettings,
  round: z.int().describe('Rounds started'),
  players: z.int(),
  hosting: z.boolean(),
  roster: z
    .array(
      PartyPlayer.extend({
        points: z.int(),
        vacant: z.boolean().describe('Handed back, and not yet taken'),
      }),
    )
    .optional()
    .describe('For the host: everybody, in the order of joining'),
  hasVacancy: z.boolean().describe('A place has been handed back, and not yet taken'),
  interrupted: z.boolean().describe('The server was absent during the latest round'),
  leftMs: z.int().optional().describe('Until the round or the break ends'),
  race: z
    .object({
      startsInMs: z.int(),
      pairs: z.int(),
      racers: z.int(),
      links: z.int().describe('By everybody'),
      finished: z.int(),
      finishers: z
        .array(PartyStanding)
        .describe('The latest few of the better half; not for players'),
    })
    .optional(),
  leaders: z
    .array(PartyStanding)
    .describe('Who is last only on the podium. Players get none during a round'),
  climber: PartyStanding.optional(),
  winners: z
    .array(z.object({ round: z.int(), nickname: z.string(), runId: Id.nullable() }))
    .optional()
    .describe('On the podium. A bot has no replay'),
  me: PartyPlayer.extend({
    removed: z.boolean(),
    matchId: Id.nullable().describe('My board in the round that is on'),
    standing: PartyStanding.optional(),
    ahead: PartyStanding.optional().describe('Who is just ahead of me'),
  }).nullable(),
  next: z.string().nullable().describe('The party that this crowd went on to'),
});
export type PartyView = z.infer<typeof PartyView>;
