import { CHARMS } from '@raiders/engine';
import { z } from 'zod';
import { Id, WhyUnranked } from './match.ts';

export const Charm = z.enum(CHARMS);

export const ExpeditionView = z.object({
  id: Id,
  relaxed: z.boolean(),
  depth: z.int().describe('How many boards are cleared'),
  score: z.int(),
  bankMs: z.int().describe('What the next board, or the open one, starts with'),
  charms: z.array(Charm).readonly().describe('In the order taken'),
  offer: z.array(Charm).readonly().describe('One of these is to be taken before the next board'),
  over: z.boolean(),
  open: Id.nullable().describe('A match to resume'),
  unranked: WhyUnranked.nullable().describe('Why it ranks no further'),
});
export type ExpeditionView = z.infer<typeof ExpeditionView>;

export const MyExpeditions = z.object({
  unlocked: z.boolean().describe('The first city is cleared'),
  expeditions: z
    .array(ExpeditionView)
    .describe('Those under way, newest first, and then the one that ended last'),
  best: z
    .object({ id: Id, depth: z.int(), score: z.int() })
    .nullable()
    .describe('My deepest against the clock'),
});
export type MyExpeditions = z.infer<typeof MyExpeditions>;
