import type { Clock, Game, Phase } from './types.ts';

export function clockPosition({ pausedAt, pausedMs }: Clock, at: number): number {
  return (pausedAt ?? at) - pausedMs;
}

export function timeLeft(clock: Clock, at: number): number {
  return Math.max(0, clock.rangeMs - clockPosition(clock, at));
}

/** The last moment at which a move is allowed. There is none while paused or relaxed. */
export function deadline({ clock, rules }: Game): number {
  return rules.relaxed || clock.pausedAt !== null ? Infinity : clock.rangeMs + clock.pausedMs;
}

export function phaseAt(game: Game, at: number): Phase {
  if (game.pairsLeft === 0) return 'cleared';
  if (game.resigned) return 'resigned';
  if (at > deadline(game)) return 'timeout';
  return game.clock.pausedAt === null ? 'playing' : 'paused';
}

/** Whether the game is cleared or resigned, and so is over regardless of the time. */
export const hasEnded = (game: Game): boolean => game.pairsLeft === 0 || game.resigned;
