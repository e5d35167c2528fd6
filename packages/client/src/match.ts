import {
  countedOf,
  startGame,
  step,
  type Command,
  type Entry,
  type Ruling,
  type SeatProgress,
  type Step,
} from '@raiders/engine';
import type { ErrorCode, MatchView, Progress, Refusal, ServerMessage } from '@raiders/protocol';
import type { Connection } from './connection.ts';
import { isRetryable, type Outbox } from './outbox.ts';
import {
  confirm,
  dropPending,
  openRun,
  pendingOf,
  predict,
  REPORT,
  restore,
  unsentOf,
  type Run,
} from './run.ts';

export interface MatchState {
  /** The last full view. Only `runs` and `progress` change between views. */
  readonly view: MatchView | null;
  /** By seat; null where the viewer may not see the gems. The viewer's own is predicted. */
  readonly runs: readonly (Run | null)[];
  /** By seat; current where `runs` has null. */
  readonly progress: readonly Progress[];
  /** Why the match cannot be followed, or why the last move was taken back. */
  readonly refusal: ErrorCode | null;
  /** The time of a clear on this device that reached the server after the match had ended. */
  readonly missedClearAt?: number;
}

export const EMPTY_MATCH_STATE: MatchState = { view: null, runs: [], progress: [], refusal: null };

/** Each seat's latest counted state, whether its log or only its summary is being sent. */
export const seatProgressOf = ({ view, runs, progress }: MatchState): SeatProgress[] =>
  progress.map((summary, seat) => {
    const game = runs[seat]?.game;
    return game ? countedOf(game) : { ...summary, team: view?.seats[seat]?.team };
  });

/** What a screen needs of a match, whether the server runs it or the device. */
export type PlayableMatch = Pick<
  MatchClient,
  'state' | 'run' | 'play' | 'elapsed' | 'reload' | 'close'
>;

/**
 * Moves are timed slightly early. The server would change a time that is ahead of its own clock,
 * and the score shown here could then differ from the stored one.
 */
const CLOCK_MARGIN_MS = 20;
/** A board that arrives this soon after its start is timed from its arrival. */
const PROMPT_REVEAL_MS = 100;
/** If our clock is this far behind the server's, the device slept or the first view was delayed. */
const RESYNC_MS = 400;
const RETRY_MS = 1000;

/**
 * Follows one match, and plays in it: a move shows at once, and the server confirms it later.
 * With an outbox, moves outlast the page, and a one-seat game is played on without a connection.
 */
export class MatchClient {
  state = EMPTY_MATCH_STATE;
  readonly close: () => void;

  readonly #topic: string;
  /** When the board appeared, on `performance.now()`. */
  #startedAt = Infinity;
  #isSendingLate = false;
  #closed = false;

  constructor(
    private readonly connection: Connection,
    private readonly id: string,
    private readonly onChange: (state: MatchState) => void = () => {},
    private readonly outbox?: Outbox,
  ) {
    this.#topic = `match:${id}`;
    const unfollow = connection.follow(this.#topic, (message) => this.#receive(message));
    this.close = () => {
      this.#closed = true;
      unfollow();
    };
  }

  /** Milliseconds since this player saw the board; negative during the countdown. */
  elapsed(): number {
    return Math.floor(performance.now() - this.#startedAt);
  }

  /** The viewer's own run, once the board is out. */
  get run(): Run | null {
    return this.state.runs[this.#seat] ?? null;
  }

  get #seat(): number {
    return this.state.view?.seat ?? -1;
  }

  /** In a battle, `ruling` predicts what the server's referee will say. */
  play(command: Command, ruling?: Ruling): Step {
    const { run, state } = this;
    if (!run || state.view?.settled) return { ok: false, refusal: 'run-over' };
    const at = Math.max(run.game.at, this.elapsed() - CLOCK_MARGIN_MS);
    const result = step(run.game, { command, at, ...ruling }, REPORT);
    if (result.ok) {
      this.#send(result.entry, run.game.head);
      this.#changeRun(this.#seat, () => predict(run, result), null);
      this.outbox?.putMoves(this.id, unsentOf(this.run ?? run));
    }
    return result;
  }

  /** Asks for the view again, which also sets the clock right after the device has slept. */
  reload(): void {
    if (!this.#closed) this.connection.send({ type: 'follow', topic: this.#topic });
  }

  #send({ command, at }: Entry, seq: number): void {
    this.connection.send({ type: 'move', topic: this.#topic, seat: this.#seat, seq, at, command });
  }

  /** A one-seat match may accept moves even after it is settled, but only over HTTP. */
  #acceptsLateMoves(view: MatchView | null): boolean {
    return this.outbox !== undefined && view?.seats.length === 1;
  }

  async #sendLate(run: Run): Promise<void> {
    if (this.#isSendingLate) return;
    this.#isSendingLate = true;
    try {
      await this.outbox?.sendMoves(this.id, unsentOf(run));
    } catch (error) {
      if (isRetryable(error)) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      else this.#rollBack((error as Refusal).code);
    }
    this.#isSendingLate = false;
    this.reload();
  }

  #rollBack(refusal: ErrorCode): void {
    this.outbox?.removeMoves(this.id);
    if (['late', 'run-over'].includes(refusal)) this.#noteMissedClear(this.run);
    this.#changeRun(this.#seat, dropPending, refusal);
  }

  #noteMissedClear(run?: Run | null): void {
    if (run?.game.pairsLeft === 0 && run.confirmed.pairsLeft > 0)
      this.state = { ...this.state, missedClearAt: run.game.at };
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case 'match':
        return this.#load(message.match);
      case 'entries':
        this.#changeRun(message.seat, (run) => confirm(run, message.seq, message.entries));
        return this.#forgetConfirmed();
      case 'progress':
        return this.#update({
          progress: replace(this.state.progress, message.seat, message.progress),
        });
      case 'refused':
        if (message.seq === undefined) return this.#update({ refusal: message.error });
        // A move that arrived before its `follow` is resent with the view. One with a later `seq`
        // has been dropped already.
        if (message.error === 'not-following' || message.seq !== this.run?.confirmed.head) return;
        if (this.#acceptsLateMoves(this.state.view) && ['late', 'run-over'].includes(message.error))
          return void this.#sendLate(this.run);
        // A seal blocks moves for a while, and ends later on the server, which stored it later.
        // Reloading after a wait resends the moves.
        if (message.error === 'sealed') return void setTimeout(() => this.reload(), RETRY_MS);
        this.#rollBack(message.error);
        this.reload();
    }
  }

  #load(view: MatchView): void {
    const { board, rules, seats, settled } = view;
    let mine: Run | undefined;
    const runs = seats.map(({ log, ...facts }, seat) => {
      if (!board || !log) return null;
      const unsent = seat === view.seat ? this.outbox?.findMoves(this.id) : undefined;
      // Build on the run that we have, unless it is resigned. That is the one entry that the server
      // may replace, with a clear made elsewhere.
      const known = this.state.runs[seat];
      const before =
        known && !known.confirmed.resigned
          ? known
          : restore(openRun(startGame(rules, board, facts)), log, unsent);
      const run = confirm(before, 0, log);
      // A clear made here is still worth sending, even if the run was resigned meanwhile.
      if (seat === view.seat)
        mine = run.confirmed.resigned && before.game.pairsLeft === 0 ? before : run;
      return run;
    });
    if (settled && mine && pendingOf(mine).length > 0) {
      // The server ended the run without all its moves. Send them instead of showing that result.
      if (this.#acceptsLateMoves(view)) return void this.#sendLate(mine);
      this.#noteMissedClear(mine);
    }

    this.#syncClock(view);
    this.state = {
      ...this.state,
      view,
      runs: settled ? runs.map((run) => run && dropPending(run)) : runs,
      progress: seats.map(({ progress }) => progress),
      refusal: this.state.view ? this.state.refusal : null,
    };
    const { run } = this;
    if (run) pendingOf(run).forEach((entry, i) => this.#send(entry, run.confirmed.head + i));
    if (settled && mine) this.outbox?.removeMoves(this.id);
    else this.#forgetConfirmed();
    this.onChange(this.state);
  }

  #forgetConfirmed(): void {
    if (this.run) this.outbox?.removeMoves(this.id, this.run.confirmed.head);
  }

  #syncClock({ elapsed, board }: MatchView): void {
    const now = performance.now();
    if (!this.state.view?.board) {
      this.#startedAt = board && elapsed < PROMPT_REVEAL_MS ? now : now - elapsed;
    } else if (elapsed - this.elapsed() > RESYNC_MS) this.#startedAt = now - elapsed;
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
