import { z } from 'zod';
import { Id, Player, RunResult, SentSetup } from './match.ts';

const HeadToHead = z.object({ wins: z.int(), losses: z.int() }).describe("From the viewer's side");

export const FriendsView = z.object({
  friends: z.array(z.object({ player: Player, online: z.boolean(), headToHead: HeadToHead })),
  incoming: z.array(Player),
  outgoing: z.array(Player),
  blocked: z.array(Player),
  challenges: z.array(z.object({ from: Player, code: z.string(), expiresInMs: z.int() })),
});
export type FriendsView = z.infer<typeof FriendsView>;

export const Profile = z.object({
  player: Player,
  joinedAt: z.int(),
  levels: z.array(
    z.object({ number: z.int(), stars: z.int(), bestScore: z.int(), bestTimeMs: z.int() }),
  ),
  rating: z
    .object({
      value: z.int(),
      provisional: z.boolean(),
      history: z.array(z.object({ at: z.int(), value: z.int() })),
    })
    .nullable(),
  recent: z.array(
    z.object({ runId: Id, at: z.int(), setup: SentSetup, seats: z.int(), result: RunResult }),
  ),
  relation: z.enum(['none', 'self', 'friends', 'incoming', 'outgoing', 'blocked']),
  headToHead: HeadToHead,
});
export type Profile = z.infer<typeof Profile>;

const ScoreEntry = z.object({
  rank: z.int(),
  player: Player,
  score: z.int(),
  achievedAt: z.int(),
  runId: Id.nullable().describe('The replay; on a total, the latest run that counts toward it'),
});

export const Leaderboard = z.object({
  board: z.string(),
  total: z.int(),
  entries: z.array(ScoreEntry),
  next: z.string().nullable().describe('Pass it as `after` for the next page'),
  me: z
    .object({
      entry: ScoreEntry,
      listed: z.boolean().describe('False for a guest, whose rank is the one they would take'),
      above: z.array(ScoreEntry),
      below: z.array(ScoreEntry),
    })
    .nullable(),
});
export type Leaderboard = z.infer<typeof Leaderboard>;
