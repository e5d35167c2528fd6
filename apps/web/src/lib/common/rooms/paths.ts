import type { Pace } from '@raiders/engine';
import { clubPath, parseClubCode, parseRoomCode, type RoomSettings } from '@raiders/protocol';
import { goto, preloadCode } from '$app/navigation';
import { api } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';
import { mayStart } from '../games/stakes.ts';

export const roomPath = (code: string): string => `/race/${code}`;

/** The page of a ranked race against a recording. */
export const rankedPath = (matchId: string): string => `/ranked/${matchId}`;

/** Null if the text cannot be read as a code. */
export function readCode(typed: string, parse = parseRoomCode): string | null {
  try {
    return parse(typed);
  } catch {
    return null;
  }
}

/** The page that a code or an invitation leads to. A room's page forwards a party's code. */
export function pathOfCode(typed: string): string | null {
  // A club's invitation has its name, which might be read as a room's code.
  const room = /\/club\//i.test(typed) ? null : readCode(typed);
  const club = readCode(typed, parseClubCode);
  return room ? roomPath(room) : club && clubPath(club);
}

/** Opens a room and goes there. Against a bot, the race starts at once. */
export async function openRoom(bot?: Pace, settings?: Partial<RoomSettings>): Promise<void> {
  await session.ensurePlayer();
  if (bot && !(await mayStart('race'))) return;
  // Load the page first, or loading it would use up the countdown.
  if (bot) await preloadCode(roomPath('any'));
  const { code } = await api('POST /api/rooms', { body: { bot, settings } });
  await goto(roomPath(code));
}
