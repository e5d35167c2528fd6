import {
  clockPosition,
  fold,
  formatLog,
  parseLog,
  phaseAt,
  replay,
  scoreOf,
  startGame,
  step,
  type Board,
  type Command,
  type Game,
  type Rules,
  type Step,
} from '@raiders/engine';
import { LIMITS, type MatchView, type Reward, type RunResult, type Setup } from '@raiders/protocol';
import type { Follower, MatchState } from '../match.ts';
import { openRun, predict, REPORT, type Run } from '../run.ts';

/** A one-seat match, as a device stores it. */
export interface KeptMatch {
  readonly id: string;
  readonly setup: Setup;
  readonly rules: Rules;
  readonly board: Board;
  /** In the format of `parseLog`. */
  readonly log: string;
}

export type Outcome = Omit<RunResult, 'reward'>;

/** Where a match is stored. Other tabs may move in it or end it. */
export interface Keeper {
  read(id: string): KeptMatch | undefined;
  write(log: string, game: Game): void;
  /** Runs once, after which `read` finds nothing. */
  settle(game: Game, outcome: Outcome): Reward;
}

const TICK_MS = 200;

export const newMatchId = (): string => crypto.randomUUID().replaceAll('-', '');

/** A match that the device runs by itself. Its clock goes on from the last move. */
export class DeviceMatch implements Follower {
  state!: MatchState;
  run!: Run;

  #origin = 0;
  readonly #ticker = setInterval(() => this.reload() && this.#settleIfOver(), TICK_MS);

  constructor(
    private kept: KeptMatch,
    private readonly keeper: Keeper,
    private readonly onChange: (state: MatchState) => void = () => {},
    elapsed = 0,
  ) {
    this.#open(kept, elapsed);
    this.#settleIfOver();
  }

  elapsed(): number {
    return Math.floor(performance.now() - this.#origin);
  }

  play(command: Command): Step {
    // The move was meant for the board as it was before another tab changed it.
    if (!this.reload()) return { ok: false, refusal: 'out-of-order' };
    if (this.state.view?.settled) return { ok: false, refusal: 'run-over' };
    const { game } = this.run;
    if (game.head >= LIMITS.logEntries && ['pause', 'undo'].includes(command.kind))
      return { ok: false, refusal: 'not-in-rules' };
    const result = step(game, { command, at: Math.max(game.at, this.elapsed()) }, REPORT);
    if (!result.ok) return result;

    this.kept = { ...this.kept, log: this.kept.log + formatLog([result.entry]) };
    this.keeper.write(this.kept.log, result.game);
    this.run = { ...predict(this.run, result), confirmed: result.game };
    this.#show(this.state.view);
    this.#settleIfOver();
    return result;
  }

  /** Catches up with what was done to it elsewhere, as in another tab. True if there was no news. */
  reload(): boolean {
    if (this.state.view?.settled) return true;
    const stored = this.keeper.read(this.kept.id);
    if (stored?.log === this.kept.log) return true;
    if (stored) this.#open(stored);
    else this.#show(this.#view({ ...outcomeOf(this.run.game, 'unfinished'), reward: {} }));
    return false;
  }

  close(): void {
    clearInterval(this.#ticker);
  }

  #open(kept: KeptMatch, elapsed = 0): void {
    let run = openRun(startGame(kept.rules, kept.board));
    for (const entry of parseLog(kept.log)) run = predict(run, replay(run.game, entry));
    this.kept = kept;
    this.run = { ...run, confirmed: run.game };
    this.#origin = performance.now() - Math.max(run.game.at, elapsed);
    this.#show(this.#view(null));
  }

  #settleIfOver(): void {
    const phase = phaseAt(this.run.game, this.elapsed());
    if (this.state.view?.settled || phase === 'playing' || phase === 'paused') return;
    const outcome = outcomeOf(this.run.game, phase);
    this.#show(this.#view({ ...outcome, reward: this.keeper.settle(this.run.game, outcome) }));
  }

  #view(result: RunResult | null): MatchView {
    const { id, setup, rules, board } = this.kept;
    const { game, log } = this.run;
    const { pairs, links, pairsLeft, at, resigned } = game;
    const progress = { links, pairsLeft, at, resigned, score: scoreOf(game).total, shape: '' };
    // Until the server has it, the run has no id and so no replay.
    const seat = { runId: '', racer: { kind: 'player', player: null } as const, log: [...log] };
    return {
      ...{ id, setup, rules, board, pairs, rows: board.rows, cols: board.cols },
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

export const gameOf = ({ rules, board, log }: KeptMatch): Game =>
  fold(startGame(rules, board), parseLog(log));

export const outcomeOf = (game: Game, outcome: Outcome['outcome']): Outcome => ({
  outcome,
  place: 1,
  score: scoreOf(game),
  links: game.links,
  timeMs: clockPosition(game.clock, game.at),
});
