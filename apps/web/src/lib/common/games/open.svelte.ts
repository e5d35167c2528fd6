import type { GameInProgress } from '@raiders/protocol';
import { on } from 'svelte/events';
import { api } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';

/** A game whose clock is running may end at any time. */
const RECHECK_MS = 5000;

/** The games that the player can return to, kept current. Create it while a component starts. */
export class OpenGames {
  games = $state.raw<GameInProgress[]>([]);

  constructor(isWanted = () => true) {
    $effect(() => void (session.status === 'online' && isWanted() && this.#check()));
    $effect(() => on(document, 'visibilitychange', () => this.#check()));
    $effect(() => {
      if (this.games.every(({ paused }) => paused)) return;
      const timer = setInterval(() => this.#check(), RECHECK_MS);
      return () => clearInterval(timer);
    });
  }

  /** If the request fails, the last known games stay. */
  async #check(): Promise<void> {
    if (!session.player || document.hidden) return;
    await session.ensurePlayer();
    const answer = await api('GET /api/me/games').catch(() => null);
    if (answer) this.games = answer.games;
  }
}
