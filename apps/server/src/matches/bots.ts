// A bot in a battle reacts to the others, so its log cannot be written beforehand. Any node that
// follows the match works out its next move and appends it, and the database keeps the first.
import { deadline, nextBotMove, playBotMove, type Entry, type Played } from '@raiders/engine';
import type { Limits } from '@raiders/protocol';
import { extend, finishLineOf, revealNext, type Match, type SeatedRun } from './match.ts';

interface Turn {
  readonly run: SeatedRun;
  readonly move: Entry;
}

/** The earliest move of any bot that would still count. */
export function nextBotTurn(match: Match): Turn | undefined {
  if (!match.rules.attacks || match.settled) return undefined;
  const games = match.runs.map(({ game }) => game);
  const line = finishLineOf(match);
  return match.runs
    .flatMap((run) => {
      const move = run.bot && nextBotMove(games, run.seat, run.bot);
      return move && move.at <= Math.min(line, deadline(run.game)) ? [{ run, move }] : [];
    })
    .sort((a, b) => a.move.at - b.move.at)[0];
}

/** That move, if its time has come. Nothing is changed. */
export function dueBotMove(
  match: Match,
  elapsed: number,
  limits: Limits,
): [SeatedRun, Played] | null {
  const turn = nextBotTurn(match);
  if (!turn || turn.move.at > elapsed) return null;
  const games = match.runs.map(({ game }) => game);
  const played = playBotMove(games, turn.run.seat, turn.move, limits.lagAllowanceMs);
  return played && [turn.run, played];
}

/** Plays bots and ghosts on in memory, where nobody was following. Show none of it before it is stored. */
export function catchUpBots(match: Match, elapsed: number, limits: Limits): void {
  while (revealNext(match, elapsed));
  for (let due; (due = dueBotMove(match, elapsed, limits));) {
    const [run, { entry, game }] = due;
    extend(run, [entry], game);
  }
}
