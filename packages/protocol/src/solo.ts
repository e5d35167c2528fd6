import { SHIFT_RULES } from '@raiders/engine';
import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { Bag, Day, Id, Player, QUEST_TERMS, RunResult, Unsent, WhyUnranked } from './match.ts';

const OpenLevel = z.object({
  level: z.int(),
  matchId: Id,
  used: Bag.describe('What `bag` has paid for in it'),
});

export const EditionTimes = z
  .record(z.string(), z.int())
  .describe('The fastest clear of each edition of the level, by its number');

export const CampaignView = z.object({
  levels: z.array(
    z.object({
      number: z.int(),
      unlocked: z.boolean(),
      started: z.boolean().describe("So its city's gift, if it has one, was handed over"),
      stars: z.int().describe('0 until cleared'),
      bestScore: z.int().nullable().describe('In any edition'),
      bestTimeMs: z.int().nullable().describe('In any edition'),
      editionTimes: EditionTimes,
      crown: z.boolean(),
      losses: z.int().describe('Time-outs since the last clear'),
    }),
  ),
  next: z.int().describe('The furthest level that is unlocked'),
  treasure: z.boolean(),
  bag: Bag,
  open: OpenLevel.nullable().describe('A run to resume'),
  alsoOpen: z
    .array(OpenLevel)
    .optional()
    .describe('Older ones, which a sign-in has brought together'),
});
export type CampaignView = z.infer<typeof CampaignView>;

export const BoardAhead = z.object({
  id: Id,
  level: z.int(),
  shifts: z.array(z.enum(SHIFT_RULES)),
  timeLimitMs: z.int(),
  ...QUEST_TERMS,
  board: z.string().describe("In the format of the engine's `parseBoard`"),
});
export type BoardAhead = z.infer<typeof BoardAhead>;

/** A whole game on a board that was dealt ahead. If its log does not end it, its time ran out. */
export const OfflineGame = z.strictObject({
  boardId: Id,
  relaxed: z.boolean().default(false),
  entries: Unsent.shape.entries.refine(
    (entries) => entries.every(({ at }) => at <= LIMITS.idleRunMs),
    'No game lasts that long',
  ),
});

const RankedTry = z.object({ matchId: Id, runId: Id, result: RunResult.nullable() });

export const DailyView = z.object({
  day: Day,
  endsInMs: z.int(),
  streak: z.int().describe('Boards played in a row, with never 48 hours off'),
  ranked: RankedTry.nullable().describe("Today's ranked try, once it is spent"),
  open: Id.nullable().describe(
    "A ranked try to resume, which may be yesterday's, or else today's practice",
  ),
  friends: z
    .object({ count: z.int(), latest: z.array(Player) })
    .describe("Who have tried today's board, and the last three of them"),
  club: z.string().nullable().describe('The code of the club that I joined last'),
});
export type DailyView = z.infer<typeof DailyView>;

export const DayView = z.object({
  dealt: z.boolean().describe('False if nobody played that day'),
  ranked: RankedTry.nullable(),
  streak: z.int().describe('As it stood on that day'),
  spread: z.object({
    step: z.int(),
    counts: z.array(z.int()).describe('Listed players by score, from 0 up in bands of `step`'),
  }),
});
export type DayView = z.infer<typeof DayView>;

export const Calendar = z.object({
  days: z
    .array(
      z.object({ day: Day, outcome: RunResult.shape.outcome.nullable().describe('Of my try') }),
    )
    .describe('Those that have a board'),
});
export type Calendar = z.infer<typeof Calendar>;

export const SprintView = z.object({
  open: Id.nullable().describe('A match to resume'),
  runs: z
    .array(
      z.object({
        runId: Id,
        timeMs: z.int().nullable().describe('Null counts as the worst'),
        unranked: WhyUnranked.optional(),
      }),
    )
    .describe('My last five, oldest first'),
  averageMs: z.int().nullable().describe('Of those, once they make one'),
  toGo: z.int().describe("The fewest runs until an average of mine enters this week's leaderboard"),
  whyNot: z
    .enum(['held', 'struck', 'guest', 'last-week'])
    .nullable()
    .describe('What keeps these five out of it, besides being too few'),
  bestAverageMs: z.int().nullable(),
  best: z
    .object({
      runId: Id,
      timeMs: z.int(),
      splits: z.array(z.int()).describe('When each link fell'),
    })
    .nullable()
    .describe('My fastest run'),
  weekEndsInMs: z.int(),
});
export type SprintView = z.infer<typeof SprintView>;
