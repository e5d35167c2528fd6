import { LINK_KINDS } from '@raiders/engine';
import { z } from 'zod';
import { Day, Id, Player, Rating, RunResult, SentSetup } from './match.ts';
import { EditionTimes } from './solo.ts';

export const HeadToHead = z
  .object({ wins: z.int(), losses: z.int() })
  .describe("From the viewer's side");

export const FriendsView = z.object({
  friends: z.array(
    z.object({
      player: Player,
      online: z.boolean(),
      headToHead: HeadToHead,
      playedAt: z.int().nullable().describe('When their last game began'),
      todayScore: z.int().nullable().describe("On today's daily board"),
    }),
  ),
  incoming: z.array(Player),
  outgoing: z.array(Player),
  blocked: z.array(Player),
});
export type FriendsView = z.infer<typeof FriendsView>;

export const Profile = z.object({
  player: Player,
  joinedAt: z.int(),
  levels: z.array(
    z.object({
      number: z.int(),
      stars: z.int(),
      bestScore: z.int().nullable().describe('Null if no clear of theirs counts'),
      bestTimeMs: z.int().nullable(),
      editionTimes: EditionTimes,
      crown: z.boolean(),
    }),
  ),
  rating: Rating.extend({ history: z.array(z.object({ at: z.int(), value: z.int() })) }).nullable(),
  bestSprintMs: z.int().nullable().describe('Their best average'),
  recent: z
    .array(
      z.object({ runId: Id, at: z.int(), setup: SentSetup, seats: z.int(), result: RunResult }),
    )
    .describe(
      "The latest games, newest first. Duels and a party's rounds are shown only to their player",
    ),
  trophies: z
    .array(z.object({ week: Day, place: z.int(), timeMs: z.int() }))
    .describe("Places among a week's top three in the sprint"),
  clubTitles: z.int().describe('The weeks that they have won in clubs'),
  awards: z.array(z.string()).describe('The names of those that have been granted'),
  moderator: z.boolean(),
  relation: z.enum(['none', 'self', 'friends', 'incoming', 'outgoing', 'blocked']),
  headToHead: HeadToHead,
});
export type Profile = z.infer<typeof Profile>;

const Weekly = z.array(z.object({ week: Day.describe('Its Monday'), value: z.number() }));

export const MyProgress = z.object({
  pace: Weekly.describe('Links a minute'),
  sprints: Weekly.describe("The week's best sprint average"),
  bestPace: z.number().nullable(),
  bestSprintMs: z.int().nullable(),
  bestRunMs: z.int().nullable(),
  bestDaily: z.int().nullable(),
  standings: z.array(z.object({ board: z.string(), rank: z.int(), total: z.int() })),
  kinds: z.array(z.object({ kind: z.enum(LINK_KINDS), links: z.int(), medianMs: z.int() })),
});
export type MyProgress = z.infer<typeof MyProgress>;

export const Stalls = z.object({
  kinds: z.array(
    z.object({
      kind: z.enum(LINK_KINDS).describe('Of the link that ended each stall'),
      lostMs: z.int().describe('What all such stalls took, beyond my usual time for a link'),
      positions: z.array(
        z.object({
          board: z.string().describe("In the format of the engine's `parseBoard`"),
          pair: z.tuple([z.int(), z.int()]).readonly(),
        }),
      ),
    }),
  ),
});
export type Stalls = z.infer<typeof Stalls>;

/** An achievement or a look. */
export const Award = z.object({
  name: z.string(),
  goal: z.int(),
  progress: z.int().describe('At most the goal'),
  earnedAt: z.int().nullable().describe('When it was granted'),
  fresh: z.boolean().describe('This request granted it'),
});
export type Award = z.infer<typeof Award>;

/** The runs behind a row that is a total, an average or an expedition. */
export const RowParts = z.object({
  parts: z.array(
    z.object({
      runId: Id,
      setup: SentSetup,
      score: z.int(),
      timeMs: z.int().nullable().describe('Null unless it is a clear that counts'),
    }),
  ),
});
export type RowParts = z.infer<typeof RowParts>;

const ScoreEntry = z.object({
  rank: z.int(),
  player: Player,
  score: z.int(),
  timeMs: z.int().optional().describe('Set on a leaderboard that is ordered by time'),
  depth: z.int().optional().describe("Set on the expedition's leaderboard: the boards cleared"),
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
