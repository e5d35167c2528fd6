import { parseName } from '@raiders/protocol';
import { session } from '$lib/session/session.svelte.ts';

/** The nickname under which a guest makes or joins a club. Generated names would identify nobody. */
export class GuestNickname {
  typed = $derived(session.player?.nickname ? session.player.name : '');

  /** Creates a guest if need be, and sends the request with their nickname. */
  async send<Answer>(request: (nickname?: string) => Promise<Answer>): Promise<Answer> {
    const nickname = session.account ? undefined : parseName(this.typed);
    await session.ensurePlayer();
    const answer = await request(nickname);
    if (nickname) session.refresh();
    return answer;
  }
}
