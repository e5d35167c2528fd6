import { BattleClient, seatProgressOf } from '@raiders/client';
import type { SeatProgress } from '@raiders/engine';
import { untrack } from 'svelte';
import { hasFought } from '$lib/kit/settings.svelte.ts';
import { trailing } from '$lib/kit/timing.svelte.ts';
import type { LiveMatch } from '../live.svelte.ts';
import { finishOf, orderOf, seatName } from './rivals.ts';

/** What the parts of a racer's screen share. Create it while a component starts. */
export class Race {
  /** The seat that the next attack or amulet goes to, if the player has picked one. */
  aimed = $state<number | null>(null);
  /** The seats, leader first. */
  order = $state.raw<readonly number[]>([]);
  readonly #seats: { readonly value: SeatProgress[] };

  readonly seat = $derived.by(() => this.match.view?.seat ?? -1);
  readonly battle = $derived.by(() => this.match.client && new BattleClient(this.match.client));
  readonly isFirstBattle = $derived.by(() => this.match.view?.rules.attacks && !hasFought.value);
  readonly finish = $derived.by(
    () => this.match.view && finishOf(this.match.view, seatProgressOf(this.match.state)),
  );
  readonly isDone = $derived(this.finish !== null);

  constructor(readonly match: LiveMatch) {
    this.#seats = trailing(() => seatProgressOf(match.state));
    this.order = [...this.seats.keys()];
    $effect(
      () =>
        void (this.order = orderOf(
          this.seats,
          untrack(() => this.order),
        )),
    );
  }

  /** One frame behind, to keep this work out of the frame of a tap. */
  get seats(): SeatProgress[] {
    return this.#seats.value;
  }

  nameOf(seat: number): string {
    return this.match.view ? seatName(this.match.view, seat) : '';
  }
}
