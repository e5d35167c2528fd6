import { z } from 'zod';
import { ClubHeading } from './club.ts';
import { DEVICE_NEWS, SANCTIONS } from './constants.ts';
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
    'club-week',
    'club-title',
    'club-race',
    'club-owner',
    'club-removed',
    'club-closed',
    ...SANCTIONS,
    ...DEVICE_NEWS,
  ]),
  href: z.string().describe('The page that it leads to'),
  id: z.int().optional().describe('A challenge or a turn has none, and is unread until it ends'),
  at: z.int(),
  unread: z.boolean(),
  from: Player.optional().describe("Who caused it. For a club's week, its champion"),
  club: ClubHeading.optional(),
  detail: z
    .string()
    .optional()
    .describe(
      "A challenge's room code; a result's `won`, `lost` or `tied`; the leaderboard on which I was passed; the Monday of a club's week; a former name, mine or a club's; a new device's name; or a new password's `asked`, `cancelled` or `changed`",
    ),
  timeMs: z.int().optional().describe('For a turn: the time to beat, if the sender has cleared'),
  expiresInMs: z.int().optional().describe("For a challenge, a turn or a club's race"),
});
export type NewsItem = z.infer<typeof NewsItem>;

export const NewsList = z.array(NewsItem).describe('The most pressing first');
