// A bot in a battle reacts to the others, so its log cannot be written beforehand. Any node that
// follows the match works out its next move and appends it, and the database keeps the first.
import { deadline, nextBotMove, playBotMove, type Entry, type Played } from '@raiders/engine';
import type { Limits } from '@raiders/protocol';
import {
  countedGamesOf,
  extend,
  finishLineOf,
  revealDue,
  type Match,
  type SeatedRun,
} from './match.ts';

interface Turn {
  readonly run: SeatedRun;
  readonly move: Entry;
}

/** The earliest move by any bot that would still count in this match. */
export function nextBotTurn(match: Match): Turn | undefined {
  if (!match.rules.attacks || match.settled) return undefined;
  const games = countedGamesOf(match);
  const line = finishLineOf(match);
  return match.runs
    .flatMap((run) => {
      const move = run.bot && nextBotMove(games, run.seat, run.bot);
      return move && move.at <= Math.min(line, deadline(run.game)) ? [{ run, move }] : [];
    })
    .sort((a, b) => a.move.at - b.move.at)[0];
}

/** The next bot move, if its time has come. The match is not changed. */
export function dueBotMove(
  match: Match,
  elapsed: number,
  limits: Limits,
): [SeatedRun, Played] | null {
  const turn = nextBotTurn(match);
  if (!turn || turn.move.at > elapsed) return null;
  const games = countedGamesOf(match);
  const played = playBotMove(games, turn.run.seat, turn.move, limits.lagAllowanceMs);
  return played && [turn.run, played];
}

/**
 * Advances bots and ghosts in memory, for a match that nobody was following. Do not show the result
 * before it is stored.
 */
export function catchUpBots(match: Match, elapsed: number, limits: Limits): void {
  revealDue(match, elapsed);
  let due = dueBotMove(match, elapsed, limits);
  while (due) {
    const [run, { entry, game }] = due;
    extend(run, [entry], game);
    due = dueBotMove(match, elapsed, limits);
  }
}
