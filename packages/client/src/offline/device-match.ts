import {
  fold,
  formatLog,
  outcomesOf,
  parseLog,
  replay,
  scoreOf,
  startGame,
  step,
  type Board,
  type Command,
  type Game,
  type Outcome,
  type Rules,
  type Step,
} from '@raiders/engine';
import {
  PLAY_LIMITS,
  type MatchView,
  type Reward,
  type RunResult,
  type Setup,
} from '@raiders/protocol';
import type { MatchState, PlayableMatch } from '../match.ts';
import { openRun, predict, REPORT, type Run } from '../run.ts';

/** A one-seat match, as a device stores it. */
export interface SavedMatch {
  readonly id: string;
  readonly setup: Setup;
  readonly rules: Rules;
  readonly board: Board;
  /** In the format of `parseLog`. */
  readonly log: string;
}

/** Where a match is stored. Other tabs may make moves in the match, or end it. */
export interface MatchStore {
  read(id: string): SavedMatch | null;
  write(match: SavedMatch, game: Game): void;
  /** Runs once, after which `read` finds nothing. */
  settle(match: SavedMatch, game: Game, outcome: Outcome): Reward;
}

const TICK_MS = 200;

export const newMatchId = (): string => crypto.randomUUID().replaceAll('-', '');

/**
 * A match that the device runs by itself. When it is reopened, its clock resumes from the last
 * move.
 */
export class DeviceMatch implements PlayableMatch {
  state!: MatchState;
  run!: Run;

  /** When the board appeared, on `performance.now()`. */
  #startedAt = 0;
  readonly #ticker = setInterval(() => {
    if (this.reload()) this.#settleIfOver();
  }, TICK_MS);

  constructor(
    private saved: SavedMatch,
    private readonly store: MatchStore,
    private readonly onChange: (state: MatchState) => void = () => {},
    elapsed = 0,
  ) {
    this.#open(saved, elapsed);
    this.#settleIfOver();
  }

  elapsed(): number {
    return Math.floor(performance.now() - this.#startedAt);
  }

  play(command: Command): Step {
    // The move was meant for the board as it was before another tab changed it.
    if (!this.reload()) return { ok: false, refusal: 'out-of-order' };
    if (this.state.view?.settled) return { ok: false, refusal: 'run-over' };
    const { game } = this.run;

    const result = step(
      game,
      { command, at: Math.max(game.at, this.elapsed()) },
      { ...REPORT, maxEntries: PLAY_LIMITS.logEntries },
    );
    if (!result.ok) return result;

    this.saved = { ...this.saved, log: this.saved.log + formatLog([result.entry]) };
    this.store.write(this.saved, result.game);
    this.run = { ...predict(this.run, result), confirmed: result.game };
    this.#show(this.state.view);
    this.#settleIfOver();
    return result;
  }

  /** Picks up changes made elsewhere, such as in another tab. Returns true if there were none. */
  reload(): boolean {
    if (this.state.view?.settled) return true;
    const stored = this.store.read(this.saved.id);
    if (stored?.log === this.saved.log) return true;
    if (stored) this.#open(stored);
    else this.#show(this.#view({ ...outcomeOf(this.run.game, this.run.game.at), reward: {} }));
    return false;
  }

  close(): void {
    clearInterval(this.#ticker);
  }

  #open(saved: SavedMatch, elapsed = 0): void {
    let run = openRun(startGame(saved.rules, saved.board));
    for (const entry of parseLog(saved.log)) run = predict(run, replay(run.game, entry));
    this.saved = saved;
    this.run = { ...run, confirmed: run.game };
    this.#startedAt = performance.now() - Math.max(run.game.at, elapsed);
    this.#show(this.#view(null));
  }

  #settleIfOver(): void {
    const { game } = this.run;
    const outcome = outcomeOf(game, this.elapsed());
    if (this.state.view?.settled || outcome.outcome === 'unfinished') return;
    this.#show(this.#view({ ...outcome, reward: this.store.settle(this.saved, game, outcome) }));
  }

  #view(result: RunResult | null): MatchView {
    const { id, setup, rules, board } = this.saved;
    const { game, log } = this.run;
    const { pairs, links, pairsLeft, at, resigned } = game;
    const progress = { links, pairsLeft, at, resigned, score: scoreOf(game).total, shape: '' };
    // Until the server has it, the run has no id and so no replay.
    const seat = { runId: '', racer: { kind: 'player', player: null } as const, log: [...log] };
    return {
      id,
      setup,
      rules,
      board,
      pairs,
      rows: board.rows,
      cols: board.cols,
      elapsed: this.elapsed(),
      settled: result !== null,
      seat: 0,
      seats: [{ ...seat, progress, result }],
    };
  }

  #show(view: MatchView | null): void {
    const progress = view?.seats.map((seat) => seat.progress) ?? [];
    this.state = { view, runs: [this.run], progress, refusal: null };
    this.onChange(this.state);
  }
}

export const gameOf = ({ rules, board, log }: SavedMatch): Game =>
  fold(startGame(rules, board), parseLog(log));

export const outcomeOf = (game: Game, elapsed: number): Outcome =>
  outcomesOf([game], elapsed)[0] as Outcome;
