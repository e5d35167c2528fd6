import { deadline, hasEnded } from './clock.ts';
import type { Game } from './types.ts';

/** How long the others may go on after the first clear, in a race of three or more. */
export const RACE_GRACE_MS = 30_000;

/** A match is `over` once no move can change it, and `settled` once its results are stored. */
export type MatchPhase = 'countdown' | 'running' | 'over' | 'settled';

/** Both times count from the match's start. */
export function matchPhase(settled: boolean, elapsed: number, endsAt: number): MatchPhase {
  if (settled) return 'settled';
  if (elapsed < 0) return 'countdown';
  return elapsed < endsAt ? 'running' : 'over';
}

/** Until when the others may go on, once somebody has cleared. A rival's progress tells enough. */
export function closingTime(seats: readonly Pick<Game, 'pairsLeft' | 'at'>[]): number {
  let firstClear = Infinity;
  for (const { pairsLeft, at } of seats) if (pairsLeft === 0) firstClear = Math.min(firstClear, at);
  return firstClear + (seats.length > 2 ? RACE_GRACE_MS : 0);
}

/** The last moment at which a move counts in this match, given the moves so far. */
export function finishLine(games: readonly Game[]): number {
  let lastEnd = 0;
  let lastResignation = 0;
  let contenders = 0;
  for (const game of games) {
    lastEnd = Math.max(lastEnd, hasEnded(game) ? game.at : deadline(game));
    if (game.resigned) lastResignation = Math.max(lastResignation, game.at);
    else contenders++;
  }
  const walkover = games.length > 1 && contenders <= 1 ? lastResignation : Infinity;
  return Math.min(lastEnd, closingTime(games), walkover);
}

/** Each seat's place from 1, shared on a dead heat; `null` for a match in which nobody moved. */
export function placesOf(games: readonly Game[]): number[] | null {
  if (games.every((game) => game.head === 0)) return null;
  return games.map((game) => 1 + games.filter((other) => compare(other, game) < 0).length);
}

/** Clearers by time, then the unfinished by links and the earlier last link, then resigners. */
function compare(a: Game, b: Game): number {
  const group = (game: Game) => (game.pairsLeft === 0 ? 0 : game.resigned ? 2 : 1);
  if (group(a) !== group(b)) return group(a) - group(b);
  if (a.pairsLeft === 0) return a.at - b.at;
  if (a.resigned) return b.at - a.at;
  return b.links - a.links || a.lastLinkAt - b.lastLinkAt;
}
