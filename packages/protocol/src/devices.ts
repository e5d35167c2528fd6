import { z } from 'zod';
import { Id } from './match.ts';

/** A browser that is signed in. */
export const DeviceView = z.object({
  id: Id,
  kind: z.enum(['phone', 'tablet', 'computer', 'unknown']),
  name: z.string().describe('Its system and browser, as far as they are known: `iPhone · Safari`'),
  usedAt: z.int().describe('To within a few minutes'),
  isThis: z.boolean(),
  newUntil: z
    .int()
    .nullable()
    .describe('It was handed over, and until then it can do nothing that takes the account'),
});
export type DeviceView = z.infer<typeof DeviceView>;

export const DevicesView = z.object({
  devices: z.array(DeviceView).describe('This one, and then the others by their last use'),
  passwordRequest: z
    .object({ deviceId: Id, dueAt: z.int() })
    .nullable()
    .describe('A new password that was asked for without the old one'),
});
export type DevicesView = z.infer<typeof DevicesView>;

/** How much a player has. */
export const PlayerSummary = z.object({
  games: z.int().describe('Counted up to 1,000'),
  stars: z.int(),
  clubs: z.int(),
});
export type PlayerSummary = z.infer<typeof PlayerSummary>;
