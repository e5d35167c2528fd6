// Decides whether a move is legal, and whether it is on time. An entry keeps the time that its
// device gave it. A late one also notes when it arrived, which is what counts against other people.
import {
  countedOf,
  parseLog,
  referee,
  sameCommand,
  step,
  type Entry,
  type Game,
} from '@raiders/engine';
import type { ErrorCode, Move } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { finishLineOf, phaseOf, takesLateLogs, type Match, type SeatedRun } from './match.ts';
import { hasBurst } from './signals.ts';

export type Verdict =
  | { readonly is: 'legal'; readonly entry: Entry; readonly game: Game }
  | { readonly is: 'repeat'; readonly entry: Entry }
  | { readonly is: 'refused'; readonly code: ErrorCode };

export interface Arrival {
  readonly move: Omit<Move, 'type' | 'topic' | 'seat'>;
  /** When the move came in, by the server's clock. */
  readonly now: number;
}

/** Entries that are yet to be appended to a run, and the game that they lead to. */
export interface Continuation {
  readonly entries: Entry[];
  game: Game;
}

const refused = (code: ErrorCode): Verdict => ({ is: 'refused', code });

/** Judges the move that follows a continuation. The caller must first await `uptime.confirm`. */
export function judge(
  { limits, uptime }: Context,
  match: Match,
  run: SeatedRun,
  { entries, game }: Continuation,
  { move, now }: Arrival,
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
  const at = Math.max(Math.min(move.at, elapsed), game.at);
  const isExcused =
    uptime.excuses(match.startsAt, at, now) &&
    !hasBurst([...parseLog(run.log), ...entries, { command, at }], limits.minMsPerLink);
  const earliest = elapsed - limits.lagAllowanceMs;
  // Moving a resume forward would take time off the clock, and a relaxed game has no rivals.
  const isLate = at < earliest && !isExcused && command.kind !== 'resume' && !match.rules.relaxed;
  const countsAt = isLate ? earliest : undefined;
  const countedAt = Math.max(countsAt ?? at, countedOf(game).at);

  // While the server was absent, a player could learn of no attack and of no rival's finish.
  const games = game.battle && match.runs.map((one) => countedOf(one === run ? game : one.game));
  const allowanceMs = isExcused ? Infinity : limits.lagAllowanceMs;
  const ruling = games && referee(games, run.seat, { command, at: countedAt }, allowanceMs);
  const result = step(
    game,
    { command, at, countsAt, ...ruling },
    { maxEntries: limits.logEntries },
  );
  if (!result.ok) return refused(result.refusal);
  if (ruling?.refusal) return refused(ruling.refusal);
  if (countedOf(result.game).head < result.game.head && !takesLateLogs(match))
    return refused('late');
  if (match.runs.length > 1 && !isExcused && countedAt > finishLineOf(match))
    return refused('run-over');
  return { is: 'legal', entry: result.entry, game: result.game };
}
