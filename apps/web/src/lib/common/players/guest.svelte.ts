import type { ResponseOf } from '@raiders/protocol';
import { untrack } from 'svelte';
import { api } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';

type Summary = ResponseOf<'GET /api/me/summary'>;

/** What this browser's guest has, as of the last `load`. */
class Guest {
  #loaded = $state.raw<{ id: string; summary: Summary }>();

  /** Undefined for a visitor or an account. */
  readonly summary = $derived(
    session.player?.guest && session.player.id === this.#loaded?.id
      ? this.#loaded.summary
      : undefined,
  );
  readonly hasPlayed = $derived(Boolean(this.summary?.games || this.summary?.clubs));
  /** Somebody who came by a link may never have seen a board. */
  readonly isNewcomer = $derived(!session.account && !this.summary?.games);
  /** The guest was handed over to this device lately, and belongs to another. */
  readonly isBorrowed = $derived(this.summary?.merges === false);

  /** Never rejects, since no page depends on it. */
  async load(): Promise<void> {
    const player = await session.identify().catch(() => null);
    const summary = player?.guest && (await api('GET /api/me/summary').catch(() => null));
    if (summary) this.#loaded = { id: player.id, summary };
  }

  /** For pages that are polled, and need to know only whether they have played. */
  async check(): Promise<void> {
    if (!untrack(() => this.summary?.games)) await this.load();
  }
}

export const guest = new Guest();
