// A room as its row keeps it. Nodes of two releases share rows during an upgrade, so this only grows.
import { PACES } from '@raiders/engine';
import { briefSettings, fullSettings, LAPSES, RoomSettings } from '@raiders/protocol';
import { z } from 'zod';
import { hostOf, type Room, type RoomPhase } from './room.ts';
import { callOff } from './seating.ts';

const Ids = z.array(z.string()).readonly();

const Score = z.object({ wins: z.int(), points: z.int().default(0) });

const Members = z
  .array(
    Score.extend({
      id: z.string(),
      pace: z.enum(PACES).nullable(),
      ready: z.boolean(),
      team: z.int().nullable().default(null),
      here: z.boolean().default(false),
      awaySince: z.number().nullable().default(null),
    }),
  )
  .readonly();

const Someone = z.object({ id: z.string() });
const Lapse = z.union([
  z.object({ why: z.literal('no-show') }),
  z.object({ why: z.enum(LAPSES), from: Someone, to: Someone }),
]);

const StoredRoom = z.object({
  settings: z.object(RoomSettings.shape).transform(fullSettings),
  members: Members,
  departed: Members.default([]),
  lapse: Lapse.nullable().default(null),
  pairingUntil: z.number().nullable().default(null),
  barred: Ids,
  matchId: z.string().nullable(),
  round: z.int(),
  teams: z.array(Score).readonly().default([]),
  championId: z.string().nullable(),
  championTeam: z.int().nullable().default(null),
  forms: z
    .array(z.object({ racer: z.string(), level: z.number(), rounds: z.int() }))
    .readonly()
    .default([]),
  hostId: z.string().nullable(),
  racers: Ids.nullable(),
  invite: z
    .object({ playerId: z.string(), expiresAt: z.number(), declined: z.boolean() })
    .nullable(),
});

export function parseRoom(stored: unknown): Room {
  const { hostId, racers, invite, pairingUntil, ...rest } = StoredRoom.parse(stored);
  let phase: RoomPhase = { is: 'waiting' };
  if (hostId === null) phase = { is: 'closed' };
  else if (racers) phase = { is: 'racing', racers };
  else if (invite)
    phase = { is: 'inviting', playerId: invite.playerId, expiresAt: invite.expiresAt };
  else if (pairingUntil !== null) phase = { is: 'pairing', expiresAt: pairingUntil };
  const room = { ...rest, phase };
  return invite?.declined ? callOff(room, 'declined') : room;
}

export function formatRoom(room: Room): string {
  const { phase, ...rest } = room;
  return JSON.stringify({
    ...rest,
    settings: briefSettings(room.settings),
    hostId: hostOf(room),
    racers: phase.is === 'racing' ? phase.racers : null,
    invite: phase.is === 'inviting' ? { ...phase, declined: false } : null,
    pairingUntil: phase.is === 'pairing' ? phase.expiresAt : null,
  } satisfies z.input<typeof StoredRoom>);
}
