import { MAP_IDS, PACES, RACE_SIZES, SHIFT_RULES } from '@raiders/engine';
import { z } from 'zod';
import { BEST_OF, EMOTES } from './constants.ts';
import { ROOM_SEATS } from './limits.ts';
import { Id, Player, Racer } from './match.ts';
import { ROOM_MODES, SCORINGS, TEAM_FORMATS } from './settings.ts';

export const RoomSettings = z.strictObject({
  size: z.enum(RACE_SIZES),
  shift: z.enum(SHIFT_RULES),
  props: z.boolean(),
  bestOf: z.literal(BEST_OF),
  seats: z.int().min(ROOM_SEATS.min).max(ROOM_SEATS.max),
  mode: z.enum(ROOM_MODES),
  teams: z.enum(TEAM_FORMATS).describe('Teams decide `seats`'),
  map: z
    .enum(['rectangle', 'random', ...MAP_IDS])

    .describe('`size` and `shift` are for the rectangle alone'),
  headStarts: z.boolean(),
  open: z.boolean().describe('Lists the room for anybody to join'),
  scoring: z.enum(SCORINGS).describe('What a series counts'),
});
export type RoomSettings = z.infer<typeof RoomSettings>;

const Team = z.int().min(0).max(2);

export const RoomAction = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('join') }),
  z.strictObject({ kind: z.literal('leave') }),
  z.strictObject({ kind: z.literal('ready'), ready: z.boolean() }),
  z.strictObject({ kind: z.literal('pick-team'), team: Team }),
  z.strictObject({ kind: z.literal('configure'), settings: RoomSettings.partial() }),
  z.strictObject({ kind: z.literal('add-bot'), pace: z.enum(PACES), team: Team.optional() }),
  z.strictObject({ kind: z.literal('remove'), member: Id }),
  z.strictObject({ kind: z.literal('emote'), emote: z.enum(EMOTES) }),
]);
export type RoomAction = z.infer<typeof RoomAction>;

const Member = z.object({
  id: Id.describe("A player's id, or a bot's id in this room"),
  racer: Racer,
  ready: z.boolean(),
  wins: z.int().describe('Rounds won in this series'),
  points: z.int().optional().describe('In a series that counts them'),
  team: Team.optional(),
  headStart: z.int().optional().describe("The percentage of the next race's board that is spared"),
  tabs: z.int().describe('Sockets that follow the room; 0 for a player who is away'),
});

export const LAPSES = ['declined', 'expired', 'withdrawn'] as const;

export const RoomView = z.object({
  code: z.string(),
  phase: z
    .enum(['waiting', 'pairing', 'racing', 'closed'])
    .describe('`pairing` is a live ranked race, until both players follow the room'),
  settings: RoomSettings,
  hostId: Id.nullable(),
  members: z.array(Member),
  departed: z.array(Member).optional().describe('Those who left, and keep their wins'),
  spectators: z.int(),
  matchId: Id.nullable().describe('The race that is running, or else the last one'),
  round: z.int().describe('Races started in this series'),
  championId: Id.nullable().describe('Who has won the series; the next race starts a new one'),
  teams: z
    .array(z.object({ wins: z.int(), points: z.int() }))
    .optional()
    .describe('With teams, the series is theirs and not their members’'),
  championTeam: Team.optional().describe('Stands in for `championId`'),
  invited: z.object({ player: Player }).nullable().describe('Who has yet to answer a challenge'),
  lapsed: z
    .union([
      z.object({ why: z.enum(LAPSES), from: Player, to: Player }),
      z.object({ why: z.literal('no-show') }),
    ])
    .optional()
    .describe('Why the challenge or pairing that opened this room led to no race'),
});
export type RoomView = z.infer<typeof RoomView>;

export const OpenTable = z.object({
  code: z.string(),
  host: Player,
  settings: RoomSettings,
  seated: z.int(),
  racing: z.boolean().describe('Whoever joins now has a seat in the next race'),
});
export type OpenTable = z.infer<typeof OpenTable>;
