import type { Pace } from '@raiders/engine';
import { parseRoomCode, type RoomSettings } from '@raiders/protocol';
import { goto } from '$app/navigation';
import { api } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';
import { mayStart } from '../games/stakes.ts';

export const roomPath = (code: string): string => `/race/${code}`;

/** Null if the text cannot be read as a room code. */
export function readCode(typed: string): string | null {
  try {
    return parseRoomCode(typed);
  } catch {
    return null;
  }
}

/** Opens a room and goes there. Against a bot, the race starts at once. */
export async function openRoom(bot?: Pace, settings?: Partial<RoomSettings>): Promise<void> {
  await session.ensurePlayer();
  if (bot && !(await mayStart('race'))) return;
  const { code } = await api('POST /api/rooms', { body: { bot, settings } });
  await goto(roomPath(code));
}
