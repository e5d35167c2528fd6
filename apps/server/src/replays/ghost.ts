import { clockPosition, fold, parseLog, startGame, type Entry, type Rules } from '@raiders/engine';
import type { Match, SeatedRun } from '../matches/match.ts';

/** How much longer than the ghost a challenger gets, where the run had no clock. */
const RELAXED_MARGIN_MS = 60_000;

/**
 * Returns a run's log without its pauses, and rules that give the challenger the props that it
 * used.
 */
export function ghostOf(match: Match, run: SeatedRun): { rules: Rules; log: Entry[] } {
  let game = startGame(match.rules, match.board, run);
  const log: Entry[] = [];
  let mostLostMs = 0;
  for (const entry of parseLog(run.log)) {
    const gainedMs = game.quest?.gainedMs ?? 0;
    game = fold(game, [entry]);
    mostLostMs += Math.max(0, gainedMs - (game.quest?.gainedMs ?? 0));
    if (['pause', 'resume', 'resign'].includes(entry.command.kind)) continue;
    log.push({ ...entry, at: clockPosition(game.clock, entry.at), countsAt: undefined });
  }

  const { relaxed, props, timeLimitMs } = match.rules;
  // Fuses that burnt cost a relaxed run nothing, and will cost its ghost time.
  const needed = relaxed ? (log.at(-1)?.at ?? 0) + RELAXED_MARGIN_MS + mostLostMs : 0;
  const rules = {
    ...match.rules,
    timeLimitMs: Math.max(timeLimitMs, needed),
    relaxed: false,
    pausable: false,
    props: props === 'bag' ? game.used : props,
  };
  return { rules, log };
}
