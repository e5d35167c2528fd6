import { z } from 'zod';
import { Id, Player, Rival, RunResult, WhyUnranked } from './match.ts';
import { HeadToHead } from './social.ts';

export const NewDuel = z.object({
  name: z
    .string()
    .max(1000)
    .optional()
    .describe(
      'A friend or a clubmate. A guest goes by `@` and their id. Without one, it is for whoever has its link',
    ),
  evenUp: z
    .boolean()
    .optional()
    .describe('Give the slower friend a head start. If left out, it is as the two last chose'),
  key: z
    .string()
    .regex(/^[\w-]{16,64}$/)
    .optional()
    .describe('Random. Sending the same key again gives the same duel'),
});

const DuelResult = Rival.omit({ playing: true }).extend({
  place: z.int().nullable().describe('Null if the try does not count'),
  timeMs: z.int().describe('At its last link, as it counts'),
  outcome: RunResult.shape.outcome,
  unranked: WhyUnranked.optional().describe('Why it has no place'),
  runId: Id.nullable().describe('Its replay, once I may see the gems'),
});
export type DuelResult = z.infer<typeof DuelResult>;

const DuelHeading = z.object({
  id: Id,
  isLink: z.boolean(),
  sender: Player.nullable(),
  invitee: Player.nullable(),
  sentAt: z.int(),
  closesAt: z.int(),
  state: z.enum(['open', 'closed', 'declined']),
});

export const DuelView = DuelHeading.extend({
  pairs: z.int(),
  headStart: z.object({ side: z.enum(['sender', 'invitee']), pairs: z.int() }).nullable(),
  results: z.array(DuelResult).describe('The tries that have ended, best first'),
  playing: z.array(Player).describe('Whose tries are under way'),
  open: Id.nullable().describe('My try, to resume'),
  refusal: z
    .enum(['duel-tried', 'duel-closed', 'duel-full', 'duel-private', 'blocked'])
    .nullable()
    .describe('Why I cannot start a try'),
});
export type DuelView = z.infer<typeof DuelView>;

export const DuelSummary = DuelHeading.extend({
  results: z.int().describe('How many tries have a place'),

  place: z.int().nullable().describe('Mine'),
  tied: z.boolean().describe('Somebody shares my place'),
});
export type DuelSummary = z.infer<typeof DuelSummary>;

export const Rivalry = z.object({
  rival: Player,
  isFriend: z.boolean(),
  mayDuel: z.boolean().describe('They are a friend or a clubmate'),
  headToHead: HeadToHead,
  run: z.int().describe('My wins in a row up to now, or theirs if it is negative'),
  history: z
    .array(
      z.object({
        at: z.int(),
        duelId: Id.nullable().describe('Null for a live race'),
        runId: Id.describe('Mine'),
        outcome: z.enum(['won', 'lost', 'tied']),
        timesMs: z.array(z.int().nullable()).describe('Mine and theirs. Null unless cleared'),
      }),
    )
    .describe('The latest meetings, newest first'),
  headStart: z
    .object({ mine: z.boolean(), percent: z.int() })
    .nullable()
    .describe('What would even up a duel. Null between equals, and until both have a form'),
  evenUp: z.boolean().nullable().describe('What we last chose, if we have'),
});
export type Rivalry = z.infer<typeof Rivalry>;
