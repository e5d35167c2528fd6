import { makeWayForRace } from '$lib/play/stakes.ts';
import { api } from '$lib/session/api.ts';

/** Gives the path of the room to wait in, unless the player thinks better of it. */
export async function challenge(name: string): Promise<string | null> {
  if (!(await makeWayForRace())) return null;
  const { code } = await api('POST /api/challenges', {
    body: { name },
  });
  return `/race/${code}`;
}
