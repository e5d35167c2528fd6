// Reads a room from the JSON in its row.
import { PACES } from '@raiders/engine';
import { LAPSES, RoomSettings } from '@raiders/protocol';
import { z } from 'zod';
import type { Room } from './room.ts';

const Ids = z.array(z.string());

const Score = z.object({ wins: z.int(), points: z.int() });

const Member = Score.extend({
  id: z.string(),
  pace: z.enum(PACES).nullable(),
  ready: z.boolean(),
  team: z.int().nullable(),
  here: z.boolean(),
  awaySince: z.number().nullable(),
});

const Phase = z.discriminatedUnion('is', [
  z.object({ is: z.enum(['waiting', 'closed']) }),
  z.object({ is: z.literal('inviting'), playerId: z.string(), expiresAt: z.number() }),
  z.object({ is: z.literal('pairing'), expiresAt: z.number() }),
  z.object({ is: z.literal('racing'), racers: Ids }),
]);

const PlayerRef = z.object({ id: z.string() });

const Lapse = z.union([
  z.object({ why: z.literal('no-show') }),
  z.object({ why: z.enum(LAPSES), from: PlayerRef, to: PlayerRef }),
]);

const StoredRoom: z.ZodType<Room> = z.object({
  phase: Phase,
  settings: RoomSettings,
  members: z.array(Member),
  departed: z.array(Member),
  lapse: Lapse.nullable(),
  barred: Ids,
  matchId: z.string().nullable(),
  round: z.int(),
  teams: z.array(Score),
  championId: z.string().nullable(),
  championTeam: z.int().nullable(),
  paceEstimates: z.array(z.object({ racer: z.string(), logSpeed: z.number(), rounds: z.int() })),
});

export const parseRoom = (stored: unknown): Room => StoredRoom.parse(stored);
