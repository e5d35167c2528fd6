import {
  EMPTY_MATCH_STATE,
  MatchClient,
  openRun,
  seatProgressOf,
  type Connection,
  type MatchState,
  type PlayableMatch,
  type Run,
} from '@raiders/client';
import {
  closingTime,
  EMPTY,
  matchPhase,
  startGame,
  type Command,
  type Step,
} from '@raiders/engine';
import { Refusal, type MatchView } from '@raiders/protocol';
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { sharedByTabs } from '$lib/kit/storage.svelte.ts';
import { outbox } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';
import type { PlayProps } from './props.ts';

const TICK_MS = 100;

/** The id of the match in play and that of the tab that plays it, with a space between. */
const playingTab = sharedByTabs('playing');
const THIS_TAB = String(Math.random());

const followOn = (connection: Connection | null): PlayProps['follow'] | null =>
  connection && ((id, onChange) => new MatchClient(connection, id, onChange, outbox));

/** A followed match, and its clock, as reactive state. Create it while a component starts. */
export class LiveMatch {
  state = $state.raw(EMPTY_MATCH_STATE);
  /** Milliseconds since the board appeared; negative during the countdown. */
  elapsed = $state(0);
  client = $state.raw<PlayableMatch | null>(null);
  /** The player's side has cleared, and they have gone on to watch the others. */
  watching = $state(false);
  #failure = $state.raw<unknown>(null);
  /**
   * The log's length when this tab first saw it or last added to it. A longer log means that
   * another tab is playing.
   */
  #ownHead: number | null = null;

  readonly view = $derived(this.state.view);
  /** The viewer's own run, with the moves that are still on their way. */
  readonly run = $derived(this.state.runs[this.view?.seat ?? -1] ?? null);

  /** The error that prevented a view, if any. */
  readonly failure = $derived.by(() => {
    const { view, refusal } = this.state;
    return view ? null : refusal ? new Refusal(refusal) : this.#failure;
  });

  readonly seats = $derived(seatProgressOf(this.state));

  /** The seat that cleared first, or -1. */
  readonly firstToClear = $derived.by(() => {
    const times = this.seats.map(({ pairsLeft, at }) => (pairsLeft === 0 ? at : Infinity));
    const first = Math.min(...times);
    return first < Infinity ? times.indexOf(first) : -1;
  });

  /** When the race closes for the others, once somebody has cleared. */
  readonly closesAt = $derived(closingTime(this.seats));
  readonly phase = $derived(matchPhase(this.view?.settled ?? false, this.elapsed, this.closesAt));
  readonly hasEnded = $derived(this.phase === 'over' || this.phase === 'settled');

  constructor(
    private readonly id: string,
    follow?: PlayProps['follow'],
  ) {
    $effect(() => {
      const open = follow ?? followOn(session.connection);
      if (!open) return untrack(() => this.retry());
      const client = untrack(() => open(id, (state) => this.#setState(state)));
      this.client = client;
      // A match that runs on the device has its view at once.
      if (client.state.view) untrack(() => this.#setState(client.state));
      const ticker = setInterval(() => this.#tick(), TICK_MS);
      const listeners = [
        // Reloads on return, since a device's clock may stop while it sleeps.
        on(document, 'visibilitychange', () =>
          document.hidden ? this.#onLeavingPage() : client.reload(),
        ),
        on(window, 'pagehide', () => this.#onLeavingPage()),
      ];
      return () => {
        this.#onLeavingPage();
        clearInterval(ticker);
        listeners.forEach((unlisten) => unlisten());
        client.close();
        this.client = null;
      };
    });
  }

  play(command: Command): Step {
    const result = this.client?.play(command) ?? { ok: false, refusal: 'run-over' };
    if (result.ok) this.#claim(result.game.head);
    return result;
  }

  #claim(head: number): void {
    this.#ownHead = head;
    if (this.view?.rules.pausable) playingTab.value = `${this.id} ${THIS_TAB}`;
  }

  /** Pauses, where the rules allow it, unless the game is going on in another tab or elsewhere. */
  #onLeavingPage(): void {
    const [matchId, tab] = playingTab.value.split(' ');
    if (matchId === this.id && tab !== THIS_TAB) return;
    if (this.client?.run?.game.head === this.#ownHead) this.client?.play({ kind: 'pause' });
    if (matchId === this.id) playingTab.value = '';
  }

  retry(): void {
    this.#failure = null;
    if (this.client) this.client.reload();
    else session.connect().catch((error: unknown) => (this.#failure = error));
  }

  #setState(state: MatchState): void {
    this.state = state;
    const head = this.client?.run?.game.head;
    if (head !== undefined && this.#ownHead === null) {
      if (playingTab.value.startsWith(this.id)) this.#ownHead = head;
      else this.#claim(head);
    }
    this.#tick();
  }

  #tick(): void {
    const view = this.client?.state.view;
    if (this.client && view && !view.settled) this.elapsed = this.client.elapsed();
  }
}

/** An empty run to show until the board is dealt, so that the layout is ready by then. */
export function blankRun({ rules, rows, cols, seats }: MatchView): Run {
  // The board's shape decides whether it will be rotated.
  const outline = [...(seats[0]?.progress.shape ?? '')].map((cell) => (cell === 'o' ? 1 : EMPTY));
  const board = { rows, cols, cells: outline.map(() => EMPTY) };
  return openRun({ ...startGame(rules, { rows, cols, cells: outline }), board });
}
