import { deadline, hasEnded } from './clock.ts';
import type { Game } from './types.ts';

/** How long the others may go on after the first clear, in a race of three or more. */
export const RACE_GRACE_MS = 30_000;

/** The last moment at which a move counts in this match, given the moves so far. */
export function finishLine(games: readonly Game[]): number {
  const grace = games.length > 2 ? RACE_GRACE_MS : 0;
  let lastEnd = 0;
  let lastResignation = 0;
  let afterFirstClear = Infinity;
  let contenders = 0;
  for (const game of games) {
    lastEnd = Math.max(lastEnd, hasEnded(game) ? game.at : deadline(game));
    if (game.pairsLeft === 0) afterFirstClear = Math.min(afterFirstClear, game.at + grace);
    if (game.resigned) lastResignation = Math.max(lastResignation, game.at);
    else contenders++;
  }
  const walkover = games.length > 1 && contenders <= 1 ? lastResignation : Infinity;
  return Math.min(lastEnd, afterFirstClear, walkover);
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
