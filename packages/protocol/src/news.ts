import { z } from 'zod';
import { SANCTIONS } from './constants.ts';
import { Player } from './match.ts';

export const NewsItem = z.object({
  kind: z.enum([
    'challenge',
    'turn',
    'duel-result',
    'duel-declined',
    'missed-challenge',
    'friend-request',
    'friend-accepted',
    'passed',
    'trophy',
    ...SANCTIONS,
  ]),
  href: z.string().describe('The page that it leads to'),
  id: z.int().optional().describe('A challenge or a turn has none, and is unread until it ends'),
  at: z.int(),
  unread: z.boolean(),
  from: Player.optional(),
  detail: z
    .string()
    .optional()
    .describe(
      "A challenge's room code; a result's `won`, `lost` or `tied`; the leaderboard on which I was passed; or my former name",
    ),
  timeMs: z.int().optional().describe('For a turn: the time to beat, if the sender has cleared'),
  expiresInMs: z.int().optional().describe('For a challenge or a turn'),
});
export type NewsItem = z.infer<typeof NewsItem>;

export const NewsList = z.array(NewsItem).describe('The most pressing first');
