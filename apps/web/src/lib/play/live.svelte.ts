import { session } from '$lib/session/session.svelte.ts';
import { MatchClient, type MatchState } from '@raiders/client';
import { closingTime, matchPhase, type Command, type Step } from '@raiders/engine';
import { Refusal } from '@raiders/protocol';
import { untrack } from 'svelte';
import { on } from 'svelte/events';

const TICK_MS = 100;
const NOTHING: MatchState = { view: null, runs: [], progress: [], refusal: null };

/** A followed match, and its clock, as reactive state. Create it while a component starts. */
export class LiveMatch {
  state = $state.raw(NOTHING);
  /** Milliseconds since the board appeared; negative during the countdown. */
  elapsed = $state(0);
  #client: MatchClient | null = null;
  #failure = $state.raw<unknown>(null);

  readonly view = $derived(this.state.view);
  /** The viewer's own run, with the moves that are still on their way. */
  readonly run = $derived(this.state.runs[this.view?.seat ?? -1] ?? null);

  /** Why there is no view. */
  readonly failure = $derived.by(() => {
    const { view, refusal } = this.state;
    return view ? null : refusal ? new Refusal(refusal) : this.#failure;
  });

  /** Each seat's latest progress, whether its log or only its summary is being sent. */
  readonly seats = $derived(
    this.state.progress.map((progress, seat) => {
      const { pairsLeft, resigned, at } = this.state.runs[seat]?.game ?? progress;
      return { pairsLeft, resigned, at };
    }),
  );

  /** The seat that cleared first, or -1. */
  readonly firstToClear = $derived.by(() => {
    const times = this.seats.map(({ pairsLeft, at }) => (pairsLeft === 0 ? at : Infinity));
    const first = Math.min(...times);
    return first < Infinity ? times.indexOf(first) : -1;
  });

  /** Until when the others may then go on. */
  readonly closesAt = $derived(closingTime(this.seats));
  readonly phase = $derived(matchPhase(this.view?.settled ?? false, this.elapsed, this.closesAt));
  readonly hasEnded = $derived(this.phase === 'over' || this.phase === 'settled');

  /** `beforeClose` may still make a move, as the component goes. */
  constructor(id: string, beforeClose: () => void) {
    $effect(() => {
      const { connection } = session;
      if (!connection) return untrack(() => this.retry());
      const client = untrack(() => new MatchClient(connection, id, (state) => this.#take(state)));
      this.#client = client;
      const ticker = setInterval(() => this.#tick(), TICK_MS);
      // A sleeping device's clock may have stood still.
      const unlisten = on(document, 'visibilitychange', () => document.hidden || client.reload());
      return () => {
        beforeClose();
        clearInterval(ticker);
        unlisten();
        client.close();
        this.#client = null;
      };
    });
  }

  play(command: Command): Step {
    return this.#client?.play(command) ?? { ok: false, refusal: 'run-over' };
  }

  retry(): void {
    this.#failure = null;
    if (this.#client) this.#client.reload();
    else session.connect().catch((error: unknown) => (this.#failure = error));
  }

  #take(state: MatchState): void {
    this.state = state;
    this.#tick();
  }

  #tick(): void {
    const view = this.#client?.state.view;
    if (this.#client && view && !view.settled) this.elapsed = this.#client.elapsed();
  }
}
