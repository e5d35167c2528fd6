import { parseLog, referee, sameCommand, step, type Entry, type Game } from '@raiders/engine';
import type { ErrorCode, Limits, Move } from '@raiders/protocol';
import { finishLineOf, phaseOf, type Match, type SeatedRun } from './match.ts';

export type Verdict =
  | { readonly is: 'legal'; readonly entry: Entry; readonly game: Game }
  | { readonly is: 'repeat'; readonly entry: Entry }
  | { readonly is: 'refused'; readonly code: ErrorCode };

export interface Arrival {
  readonly move: Move;
  /** When the move came in, by the server's clock. */
  readonly now: number;
}

const refused = (code: ErrorCode): Verdict => ({ is: 'refused', code });

/**
 * Judges a move against `game`, which is the run's state, possibly a few uncommitted entries ahead.
 */
export function judge(
  match: Match,
  run: SeatedRun,
  game: Game,
  { move, now }: { move: Omit<Move, 'type' | 'topic' | 'seat'>; now: number },
  limits: Limits,
): Verdict {
  const { seq, command } = move;
  if (seq < game.head) {
    const [entry] = parseLog(run.log.split('\n')[seq] ?? '');
    return entry && sameCommand(entry.command, command)
      ? { is: 'repeat', entry }
      : refused('conflict');
  }
  const phase = phaseOf(match, now, limits);
  if (phase === 'settled') return refused('run-over');
  if (phase === 'countdown') return refused('early');
  if (seq > game.head) return refused('out-of-order');

  const elapsed = now - match.startsAt;
  if (move.exact && move.at < elapsed - limits.lagAllowanceMs) return refused('late');
  const at = Math.max(Math.min(move.at, elapsed), elapsed - limits.lagAllowanceMs, game.at);
  const games = game.battle && match.runs.map((one) => (one === run ? game : one.game));
  const ruling = games && referee(games, run.seat, { command, at }, limits.lagAllowanceMs);
  const result = step(
    game,
    { command, at, clamped: at !== move.at, ...ruling },
    { maxEntries: limits.logEntries },
  );
  if (!result.ok) return refused(result.refusal);
  if (ruling?.refusal) return refused(ruling.refusal);
  if (match.runs.length > 1 && at > finishLineOf(match)) return refused('late');
  return { is: 'legal', entry: result.entry, game: result.game };
}
