import {
  finishLine,
  fold,
  formatLog,
  hasEnded,
  type Board,
  type Entry,
  type Game,
  type Rules,
} from '@raiders/engine';
import type { Limits, Racer, RunResult, Setup } from '@raiders/protocol';

export interface Match<S extends Setup = Setup> {
  readonly id: string;
  readonly setup: S;
  readonly rules: Rules;
  readonly board: Board;
  readonly startsAt: number;
  readonly settled: boolean;
  /** By seat. */
  readonly runs: readonly Run[];
}

export interface Run {
  readonly id: string;
  readonly seat: number;
  readonly racer: Racer;
  /** Who may write the log. */
  readonly playerId: string | null;
  /** The entries whose time has come, and their fold. As text, they take a sixth of the memory. */
  log: string;
  game: Game;
  /** The entries of a bot or a ghost whose time has not come. */
  readonly script: Entry[];
  readonly result: RunResult | null;
}

export const finishLineOf = (match: Match): number => finishLine(match.runs.map((run) => run.game));

export function extend(run: Run, entries: readonly Entry[], game = fold(run.game, entries)): void {
  // Unlike `+`, a join makes one flat string, and keeps none of the pieces.
  run.log = [run.log, formatLog(entries)].join('');
  run.game = game;
}

/** Plays the next scripted entry, in time order so that none slips past a finish that came first. */
export function revealNext(match: Match, elapsed: number): [Run, Entry[]] | null {
  const run = nextScripted(match);
  if (!run || nextAt(run) > Math.min(elapsed, finishLineOf(match))) return null;
  const entries = run.script.splice(0, 1);
  extend(run, entries);
  return [run, entries];
}

/** When the result is certain, in the match's time, unless another move changes that. */
export function settlesAt(match: Match, { lagAllowanceMs }: Limits): number {
  const games = match.runs.filter((run) => run.racer.kind === 'player').map((run) => run.game);
  if (games.every((game) => game.resigned)) return 0;
  // A move made before the line may still be on its way.
  return finishLineOf(match) + (games.every(hasEnded) ? 0 : lagAllowanceMs + 1);
}

/** When something happens that no player causes. */
export function nextEventAt(match: Match, limits: Limits): number {
  const scripted = nextAt(nextScripted(match));
  return Math.min(scripted <= finishLineOf(match) ? scripted : Infinity, settlesAt(match, limits));
}

const nextAt = (run: Run | undefined) => run?.script[0]?.at ?? Infinity;

function nextScripted({ runs }: Match): Run | undefined {
  return runs.reduce<Run | undefined>(
    (first, run) => (nextAt(run) < nextAt(first) ? run : first),
    undefined,
  );
}
