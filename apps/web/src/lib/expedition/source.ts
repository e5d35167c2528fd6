import type { PlayProps } from '$lib/play/options.ts';
import { mayStart } from '$lib/play/stakes.ts';
import { api } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';
import type { Charm } from '@raiders/engine';
import type { ExpeditionView, MyExpeditions } from '@raiders/protocol';

/** Whoever keeps the player's expeditions. The screens know nothing else of it. */
export interface Source {
  read(): Promise<MyExpeditions>;
  /** The expedition with its board open, or null if the player would rather keep another game. */
  goOn(choice: { relaxed: boolean; charm?: Charm }): Promise<ExpeditionView | null>;
  end(id: string): Promise<unknown>;
  follow?: PlayProps['follow'];
  /** Given if it keeps no other kind, and has no leaderboard: the words that say so. */
  readonly relaxedOnly?: string;
}

export const server: Source = {
  async read() {
    await session.ensurePlayer();
    return api('GET /api/expedition');
  },
  async goOn(body) {
    if (!(await mayStart('expedition'))) return null;
    return (await api('POST /api/expedition/runs', { body })).expedition;
  },
  end: (id) => api('POST /api/expedition/:id/ending', { params: { id } }),
};
