import { z } from 'zod';
import { Bag, Day, Id, RunResult } from './match.ts';

export const CampaignView = z.object({
  levels: z.array(
    z.object({
      number: z.int(),
      unlocked: z.boolean(),
      stars: z.int().describe('0 until cleared'),
      bestScore: z.int().nullable(),
      bestTimeMs: z.int().nullable(),
    }),
  ),
  next: z.int().describe('The furthest level that is unlocked'),
  treasure: z.boolean(),
  bag: Bag,
  open: z
    .object({ level: z.int(), matchId: Id, used: Bag.describe('What `bag` has paid for in it') })
    .nullable()
    .describe('A run to resume'),
});
export type CampaignView = z.infer<typeof CampaignView>;

export const DailyView = z.object({
  day: Day,
  endsInMs: z.int(),
  streak: z.int().describe('Days in a row with a ranked try, up to today or yesterday'),
  ranked: z
    .object({ matchId: Id, runId: Id, result: RunResult.nullable() })
    .nullable()
    .describe("Today's ranked try, once it is spent"),
  open: Id.nullable().describe("A match to resume, which may be practice or yesterday's"),
});
export type DailyView = z.infer<typeof DailyView>;
