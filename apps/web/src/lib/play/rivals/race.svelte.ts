import { BattleClient } from '@raiders/client';
import type { SeatProgress } from '@raiders/engine';
import { untrack } from 'svelte';
import { hasFought } from '$lib/kit/settings.svelte.ts';
import { trailing } from '$lib/kit/timing.svelte.ts';
import type { LiveMatch } from '../live.svelte.ts';
import { finishOf, orderOf, rivalsAt, seatName, withRivals } from './rivals.ts';

/** How often to ask for the new links of a rival whose own try is still under way. */
const REFRESH_MS = 2000;

/** What the parts of a racer's screen share. Create it while a component starts. */
export class Race {
  /** The seat that the next attack or amulet goes to, if the player has picked one. */
  aimed = $state<number | null>(null);
  /** The seats, leader first. */
  order = $state.raw<readonly number[]>([]);
  readonly #seats: { readonly value: SeatProgress[] };

  /** The match, with any rivals' tries in seats after its own. */
  readonly view = $derived.by(() => this.match.view && withRivals(this.match.view));
  /** The time of the latest link in a rival's try. It changes far less often than the clock. */
  readonly #rivalsAt = $derived.by(() => {
    const times = this.match.view?.rivals?.flatMap((rival) => rival.times) ?? [];
    // A match that was settled when it was opened has no clock.
    const now = Math.max(this.match.elapsed, this.match.run?.game.at ?? 0);
    return Math.max(0, ...times.filter((at) => at <= now));
  });

  readonly seat = $derived.by(() => this.match.view?.seat ?? -1);
  readonly battle = $derived.by(() => this.match.client && new BattleClient(this.match.client));
  readonly isFirstBattle = $derived.by(() => this.match.view?.rules.attacks && !hasFought.value);
  readonly finish = $derived.by(() => {
    const { view, seats } = this.match;
    // A try runs to its own end, whoever has finished beside it.
    return view && !view.rivals ? finishOf(view, seats) : null;
  });
  readonly isDone = $derived(this.finish !== null);

  constructor(readonly match: LiveMatch) {
    this.#seats = trailing(() => [...match.seats, ...rivalsAt(match.view, this.#rivalsAt)]);
    this.order = [...this.seats.keys()];
    $effect(() => {
      const before = untrack(() => this.order);
      this.order = orderOf(this.seats, before);
    });
    $effect(() => {
      if (match.view?.settled || !match.view?.rivals?.some(({ playing }) => playing)) return;
      const timer = setTimeout(() => match.client?.reload(), REFRESH_MS);
      return () => clearTimeout(timer);
    });
  }

  /** One frame behind, to keep this work out of the frame of a tap. */
  get seats(): SeatProgress[] {
    return this.#seats.value;
  }

  nameOf(seat: number): string {
    return this.view ? seatName(this.view, seat) : '';
  }
}
