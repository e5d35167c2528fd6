import { PACES, RACE_SIZES, SHIFT_RULES } from '@raiders/engine';
import { z } from 'zod';
import { BEST_OF, EMOTES } from './constants.ts';
import { ROOM_SEATS } from './limits.ts';
import { Id, Player, Racer } from './match.ts';

export const RoomSettings = z.strictObject({
  size: z.enum(RACE_SIZES),
  shift: z.enum(SHIFT_RULES),
  props: z.boolean(),
  bestOf: z.literal(BEST_OF),
  seats: z.int().min(ROOM_SEATS.min).max(ROOM_SEATS.max),
});
export type RoomSettings = z.infer<typeof RoomSettings>;

export const RoomAction = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('join') }),
  z.strictObject({ kind: z.literal('leave') }),
  z.strictObject({ kind: z.literal('ready'), ready: z.boolean() }),
  z.strictObject({ kind: z.literal('configure'), settings: RoomSettings.partial() }),
  z.strictObject({ kind: z.literal('add-bot'), pace: z.enum(PACES) }),
  z.strictObject({ kind: z.literal('remove'), member: Id }),
  z.strictObject({ kind: z.literal('emote'), emote: z.enum(EMOTES) }),
]);
export type RoomAction = z.infer<typeof RoomAction>;

const Member = z.object({
  id: Id.describe("A player's id, or a bot's id in this room"),
  racer: Racer,
  ready: z.boolean(),
  wins: z.int().describe('Rounds won in this series'),
  tabs: z.int().describe('Sockets that follow the room; 0 for a player who is away'),
});

export const LAPSES = ['declined', 'expired', 'withdrawn'] as const;

export const RoomView = z.object({
  code: z.string(),
  phase: z.enum(['waiting', 'racing', 'closed']),
  settings: RoomSettings,
  hostId: Id.nullable(),
  members: z.array(Member),
  departed: z.array(Member).optional().describe('Those who left, and keep their wins'),
  spectators: z.int(),
  matchId: Id.nullable().describe('The race that is running, or else the last one'),
  round: z.int().describe('Races started in this series'),
  championId: Id.nullable().describe('Who has won the series; the next race starts a new one'),
  invited: z.object({ player: Player, declined: z.boolean() }).nullable(),
  lapsed: z
    .object({ from: Player, to: Player, why: z.enum(LAPSES) })
    .optional()
    .describe('The challenge that opened this room, if it came to nothing'),
  pairing: z
    .enum(['waiting', 'failed'])
    .optional()
    .describe('Set in a quick match until both players have come'),
});
export type RoomView = z.infer<typeof RoomView>;
