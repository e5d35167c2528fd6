import { startGame, step, type Command, type Entry, type Step } from '@raiders/engine';
import type { ErrorCode, MatchView, Progress, ServerMessage } from '@raiders/protocol';
import type { Connection } from './connection.ts';
import { confirm, dropPending, openRun, pendingOf, predict, REPORT, type Run } from './run.ts';

export interface MatchState {
  /** As last sent whole. `runs` and `progress` are the parts that move in between. */
  readonly view: MatchView | null;
  /** By seat; null where the viewer may not see the gems. The viewer's own is predicted. */
  readonly runs: readonly (Run | null)[];
  /** By seat; current where `runs` has null. */
  readonly progress: readonly Progress[];
  /** Why the match cannot be followed, or why the last move was taken back. */
  readonly refusal: ErrorCode | null;
}

/** Keeps claims just behind the server's clock, which clamps any that run ahead of it. */
const CLOCK_MARGIN_MS = 20;
/** A board that arrives this soon after its start is timed from its arrival. */
const PROMPT_REVEAL_MS = 100;
/** The device slept, or the first view was held up on its way. */
const RESYNC_MS = 400;

/** Follows one match, and plays in it: a move shows at once, and the server confirms it later. */
export class MatchClient {
  state: MatchState = { view: null, runs: [], progress: [], refusal: null };
  readonly close: () => void;

  readonly #topic: string;
  /** When the board appeared, on `performance.now()`. */
  #origin = Infinity;

  constructor(
    private readonly connection: Connection,
    id: string,
    private readonly onChange: (state: MatchState) => void = () => {},
  ) {
    this.#topic = `match:${id}`;
    this.close = connection.follow(this.#topic, (message) => this.#receive(message));
  }

  /** Milliseconds since this player saw the board; negative during the countdown. */
  elapsed(): number {
    return Math.floor(performance.now() - this.#origin);
  }

  /** The viewer's own run, once the board is out. */
  get run(): Run | null {
    return this.state.runs[this.#seat] ?? null;
  }

  get #seat(): number {
    return this.state.view?.seat ?? -1;
  }

  play(command: Command): Step {
    const { run, state } = this;
    if (!run || state.view?.settled) return { ok: false, refusal: 'run-over' };
    const at = Math.max(run.game.at, this.elapsed() - CLOCK_MARGIN_MS);
    const result = step(run.game, { command, at }, REPORT);
    if (result.ok) {
      this.#send(result.entry, run.game.head);
      this.#changeRun(this.#seat, () => predict(run, result), null);
    }
    return result;
  }

  /** Asks for the view again, which also sets the clock right after the device has slept. */
  reload(): void {
    this.connection.send({ type: 'follow', topic: this.#topic });
  }

  #send({ command, at }: Entry, seq: number): void {
    this.connection.send({ type: 'move', topic: this.#topic, seat: this.#seat, seq, at, command });
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case 'match':
        return this.#load(message.match);
      case 'entries':
        return this.#changeRun(message.seat, (run) => confirm(run, message.seq, message.entries));
      case 'progress':
        return this.#update({
          progress: replace(this.state.progress, message.seat, message.progress),
        });
      case 'refused':
        if (message.seq === undefined) return this.#update({ refusal: message.error });
        // A move that outran its `follow` is resent with the view; a later `seq` is already dropped.
        if (message.error === 'not-following' || message.seq !== this.run?.confirmed.head) return;
        this.#changeRun(this.#seat, dropPending, message.error);
        this.reload();
    }
  }

  #load(view: MatchView): void {
    this.#setOrigin(view);
    const { board, rules, seats } = view;
    const runs = seats.map(({ log }, seat) => {
      if (!board || !log) return null;
      const run = confirm(this.state.runs[seat] ?? openRun(startGame(rules, board)), 0, log);
      return view.settled ? dropPending(run) : run;
    });
    const refusal = this.state.view ? this.state.refusal : null;
    this.state = { view, runs, progress: seats.map(({ progress }) => progress), refusal };
    const { run } = this;
    if (run) pendingOf(run).forEach((entry, i) => this.#send(entry, run.confirmed.head + i));
    this.onChange(this.state);
  }

  #setOrigin({ elapsed, board }: MatchView): void {
    const now = performance.now();
    if (!this.state.view?.board) {
      this.#origin = board && elapsed < PROMPT_REVEAL_MS ? now : now - elapsed;
    } else if (elapsed - this.elapsed() > RESYNC_MS) this.#origin = now - elapsed;
  }

  #changeRun(seat: number, change: (run: Run) => Run, refusal = this.state.refusal): void {
    const run = this.state.runs[seat];
    if (run) this.#update({ runs: replace(this.state.runs, seat, change(run)), refusal });
  }

  #update(change: Partial<MatchState>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }
}

const replace = <T>(items: readonly T[], index: number, item: T): T[] =>
  items.map((old, i) => (i === index ? item : old));
