// A room as its row keeps it. Nodes of two releases share rows during an upgrade, so this only grows.
import { PACES } from '@raiders/engine';
import { RoomSettings } from '@raiders/protocol';
import { z } from 'zod';
import { hostOf, type Room, type RoomPhase } from './room.ts';

const Ids = z.array(z.string()).readonly();

const StoredRoom = z.object({
  settings: z.object(RoomSettings.shape),
  members: z
    .array(
      z.object({
        id: z.string(),
        pace: z.enum(PACES).nullable(),
        ready: z.boolean(),
        wins: z.int(),
      }),
    )
    .readonly(),
  barred: Ids,
  matchId: z.string().nullable(),
  round: z.int(),
  championId: z.string().nullable(),
  hostId: z.string().nullable(),
  racers: Ids.nullable(),
  invite: z
    .object({ playerId: z.string(), expiresAt: z.number(), declined: z.boolean() })
    .nullable(),
});

export function parseRoom(stored: unknown): Room {
  const { hostId, racers, invite, ...room } = StoredRoom.parse(stored);
  let phase: RoomPhase = { is: 'waiting' };
  if (hostId === null) phase = { is: 'closed' };
  else if (racers) phase = { is: 'racing', racers };
  else if (invite) phase = { is: 'inviting', ...invite };
  return { ...room, phase };
}

export function formatRoom(room: Room): string {
  const { phase, ...rest } = room;
  return JSON.stringify({
    ...rest,
    hostId: hostOf(room),
    racers: phase.is === 'racing' ? phase.racers : null,
    invite: phase.is === 'inviting' ? phase : null,
  } satisfies z.input<typeof StoredRoom>);
}
