import { clockPosition, deadline, hasEnded, phaseAt } from './clock.ts';
import { scoreOf, type Score } from './score.ts';
import type { Game } from './types.ts';

/** How long the others may go on after the first clear, in a race of three or more. @public */
export const RACE_GRACE_MS = 30_000;

/** A match is `over` once no move can change it, and `settled` once its results are stored. */
export type MatchPhase = 'countdown' | 'running' | 'over' | 'settled';

/** Both times count from the match's start. */
export function matchPhase(settled: boolean, elapsed: number, endsAt: number): MatchPhase {
  if (settled) return 'settled';
  if (elapsed < 0) return 'countdown';
  return elapsed < endsAt ? 'running' : 'over';
}

/** The seats by team. Without teams, each seat is a side of its own. */
function sidesOf<Seat extends Pick<Game, 'team'>>(seats: readonly Seat[]): Seat[][] {
  const sides: Seat[][] = [];
  seats.forEach((seat, index) => (sides[seat.team ?? index] ??= []).push(seat));
  return sides.filter(Boolean);
}

type Progress = Pick<Game, 'pairsLeft' | 'at' | 'team'>;

function firstClear(seats: readonly Progress[]): number {
  let first = Infinity;
  for (const { pairsLeft, at } of seats) if (pairsLeft === 0) first = Math.min(first, at);
  return first;
}

/**
 * The time until which the others may play on, once somebody has cleared. It needs only each seat's
 * progress.
 */
export function closingTime(seats: readonly Progress[]): number {
  const first = firstClear(seats);
  return first < Infinity && sidesOf(seats).length > 2 ? first + RACE_GRACE_MS : first;
}

/** The last moment at which a move counts in this match, given the moves so far. */
export function finishLine(games: readonly Game[]): number {
  let lastEnd = 0;
  let lastResignation = 0;
  // This runs for every move, so sets of teams are bit masks rather than lists.
  let sides = 0;
  let contenders = 0;
  for (let seat = 0; seat < games.length; seat++) {
    const game = games[seat] as Game;
    const side = 1 << (game.team ?? seat);
    let end = hasEnded(game) ? game.at : deadline(game);
    if (game.team !== undefined)
      end = Math.min(end, firstClear(games.filter(({ team }) => team === game.team)));
    lastEnd = Math.max(lastEnd, end);
    sides |= side;
    if (game.resigned) lastResignation = Math.max(lastResignation, game.at);
    else contenders |= side;
  }
  const walkover = isSeveral(sides) && !isSeveral(contenders) ? lastResignation : Infinity;
  return Math.min(lastEnd, closingTime(games), walkover);
}

const isSeveral = (bits: number): boolean => (bits & (bits - 1)) !== 0;

type Placed = Progress & Pick<Game, 'head' | 'resigned' | 'links' | 'credit' | 'lastLinkAt'>;

/**
 * Each seat's place from 1, shared on a dead heat; `null` for a match in which nobody moved.
 * Teams are placed by their best seats, and each seat has its team's place.
 */
export function placesOf(games: readonly Placed[]): number[] | null {
  if (games.every((game) => game.head === 0)) return null;
  const bests = sidesOf(games).map((side) => side.sort(compare)[0] as Placed);
  return games.map((game) => {
    const best = bests.find(({ team }) => team !== undefined && team === game.team) ?? game;
    return 1 + bests.filter((other) => compare(other, best) < 0).length;
  });
}

/** How far a game got. */
export interface Figures {
  readonly outcome: 'cleared' | 'resigned' | 'timeout' | 'unfinished';
  readonly score: Score;
  readonly links: number;
  readonly timeMs: number;
}

/** How one seat's game ended, as it was played. Its place goes by the counted figures. */
export interface Outcome extends Figures {
  readonly place: number | null;
  /** What it counts as against other people, if late moves make that differ. */
  readonly counted?: Figures;
}

/** A game or an outcome as it counts against other people. */
export const countedOf = <Played>(played: NoInfer<Played> & { counted?: Played }): Played =>
  played.counted ?? played;

/** Each seat's outcome, for a match that ends `elapsed` milliseconds after its start. */
export function outcomesOf(games: readonly Game[], elapsed: number): Outcome[] {
  const places = placesOf(games.length > 1 ? games.map((game) => countedOf(game)) : games);
  return games.map((game, seat) => {
    const played = { ...figuresOf(game, elapsed), place: places?.[seat] ?? null };
    const counted = game.counted && figuresOf(game.counted, elapsed);
    return counted && differ(played, counted) ? { ...played, counted } : played;
  });
}

function figuresOf(game: Game, elapsed: number): Figures {
  const phase = phaseAt(game, elapsed);
  return {
    outcome: phase === 'playing' || phase === 'paused' ? 'unfinished' : phase,
    score: scoreOf(game),
    links: game.links,
    timeMs: clockPosition(game.clock, game.at),
  };
}

/** Only a clear is shown with its time. */
const differ = (a: Figures, b: Figures): boolean =>
  a.score.total !== b.score.total ||
  a.links !== b.links ||
  (a.outcome === 'cleared' && a.timeMs !== b.timeMs);

/** Clearers by time, then the unfinished by links and the earlier last link, then resigners. */
function compare(a: Placed, b: Placed): number {
  const group = (game: Placed) => (game.pairsLeft === 0 ? 0 : game.resigned ? 2 : 1);
  if (group(a) !== group(b)) return group(a) - group(b);
  if (a.pairsLeft === 0) return a.at - b.at;
  if (a.resigned) return b.at - a.at;
  const gain = ({ links, credit = 0 }: Placed) => links + credit;
  return gain(b) - gain(a) || a.lastLinkAt - b.lastLinkAt;
}
