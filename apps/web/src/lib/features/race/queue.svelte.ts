import { goto } from '$app/navigation';
import { roomPath } from '$lib/common/rooms/paths.ts';
import { api } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';

const RENEW_MS = 1000;

/** Set when a quick match's rival never came, so that the race page searches again. */
export const nextSearch = { wanted: false };

/** One search for a quick match. It starts at once, and goes to the room when there is one. */
export class Search {
  /** How many others are waiting. */
  others = $state(0);
  /** Why the last renewal failed. The search goes on regardless. */
  failure = $state.raw<unknown>(null);

  #code: string | null = null;
  #stopping: Promise<boolean> | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #renewal = this.#renew();

  /**
   * Leaves the queue. Resolves to true if a match was found first, in which case it goes to that
   * room.
   */
  stop(): Promise<boolean> {
    return (this.#stopping ??= this.#withdraw());
  }

  /** For a page that is closing, and cannot wait for an answer. */
  abandon(): void {
    fetch('/api/queue', { method: 'DELETE', keepalive: true }).catch(() => {});
  }

  async #renew(): Promise<void> {
    try {
      await session.ensurePlayer();
      const { code, others } = await api('PUT /api/queue');
      this.others = others;
      this.failure = null;
      if (code && !this.#stopping) return this.#enter(code);
    } catch (error) {
      this.failure = error;
    }
    this.#timer = setTimeout(() => (this.#renewal = this.#renew()), RENEW_MS);
  }

  async #withdraw(): Promise<boolean> {
    // Wait for a renewal in flight, which would otherwise put the ticket back.
    await this.#renewal;
    clearTimeout(this.#timer);
    if (this.#code) return true;
    // If this fails, the ticket lapses by itself, and no race starts until the player is in its room.
    const answer = await api('DELETE /api/queue').catch(() => null);
    if (answer?.code) this.#enter(answer.code);
    return this.#code !== null;
  }

  #enter(code: string): void {
    this.#code = code;
    goto(roomPath(code));
  }
}
