import { api } from '$lib/session/api.ts';
import { leadingName, NAME_LENGTH, Refusal, type Profile } from '@raiders/protocol';

/**
 * Takes a name from a link, to which a chat app may have added the rest of the sentence. A name
 * may itself end in a dot, so that goes only if nobody has the name with it.
 */
export async function findProfile(linked: string): Promise<Profile> {
  const name = leadingName(linked.trim()) || linked;
  try {
    return await api('GET /api/players/:name', { params: { name } });
  } catch (error) {
    const shorter = name.slice(0, 2 * NAME_LENGTH.max).replace(/\p{P}$/u, '');
    const unknown = error instanceof Refusal && error.code === 'player-unknown';
    if (!unknown || !shorter || shorter === name) throw error;
    return findProfile(shorter);
  }
}
