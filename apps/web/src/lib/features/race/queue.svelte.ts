import { goto } from '$app/navigation';
import { rankedPath, roomPath } from '$lib/common/rooms/paths.ts';
import { api } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';

const RENEW_MS = 1000;
/** With no live rival after this many renewals in a row, the race is against a recording. */
const MOST_RENEWALS = 5;

/** Set to have the race page search at once: after a ranked race, or a rival who never came. */
export const nextSearch = { wanted: false };

/** One search for a ranked race. It starts at once, and goes to the race when there is one. */
export class RankedSearch {
  /** How many others are waiting. */
  others = $state(0);
  /** Why the last request failed. The search goes on regardless. */
  failure = $state.raw<unknown>(null);

  #renewals = 0;
  #isFound = false;
  #stopping: Promise<void> | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #request = this.#poll();

  /** Leaves the queue. If a race has started first, it goes there, or the player would lose it. */
  stop(): Promise<void> {
    return (this.#stopping ??= this.#withdraw());
  }

  /** For a page that is closing, and cannot wait for an answer. */
  abandon(): void {
    fetch('/api/queue', { method: 'DELETE', keepalive: true }).catch(() => {});
  }

  async #poll(): Promise<void> {
    try {
      await session.ensurePlayer();
      // A rated race must not start on a locked phone.
      if (document.hidden) this.#renewals = 0;
      await (this.#renewals < MOST_RENEWALS ? this.#renew() : this.#raceRecording());
      this.failure = null;
    } catch (error) {
      this.failure = error;
    }
    if (!this.#isFound) this.#timer = setTimeout(() => (this.#request = this.#poll()), RENEW_MS);
  }

  async #renew(): Promise<void> {
    const { code, others } = await api('PUT /api/queue');
    this.#renewals++;
    this.others = others;
    if (code && !this.#stopping) this.#enter(roomPath(code));
  }

  async #raceRecording(): Promise<void> {
    const { code } = await api('DELETE /api/queue');
    if (code) this.#enter(roomPath(code));
    else if (!this.#stopping) this.#enter(rankedPath((await api('POST /api/ranked/runs')).matchId));
  }

  async #withdraw(): Promise<void> {
    // Wait for a renewal in flight, which would otherwise put the ticket back.
    await this.#request;
    clearTimeout(this.#timer);
    if (this.#isFound) return;
    // If this fails, the ticket lapses by itself, and no race starts until the player is in its room.
    const answer = await api('DELETE /api/queue').catch(() => null);
    if (answer?.code) this.#enter(roomPath(answer.code));
  }

  #enter(path: string): void {
    this.#isFound = true;
    goto(path);
  }
}
