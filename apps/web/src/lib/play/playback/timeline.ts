import {
  clockPosition,
  countedOf,
  findBridge,
  findPairs,
  finishLine,
  fold,
  replay,
  startGame,
  type Board,
  type Change,
  type Game,
  type Pair,
} from '@raiders/engine';
import type { MatchView } from '@raiders/protocol';

/** The game from `time` on. Times are on the run's clock, so pauses take none. */
export interface Moment {
  readonly time: number;
  readonly game: Game;
  readonly change?: Change;
}

export interface Timeline {
  /** The opening, then one for each entry. */
  readonly moments: readonly [Moment, ...Moment[]];
  readonly duration: number;
}

/** A stretch in which the board did not change. */
export interface Stall {
  readonly from: number;
  readonly to: number;
}

/** One seat of a settled match. */
export function timelineOf({ board, rules, seats }: MatchView, seat: number): Timeline {
  if (!board) throw new Error('A replay needs its board');
  const { log, result } = seats[seat] ?? {};

  let game = startGame(rules, board, seats[seat]);
  const moments: [Moment, ...Moment[]] = [{ time: 0, game }];
  for (const entry of log ?? []) {
    const played = replay(game, entry, { report: true });
    game = played.game;
    moments.push({ time: clockPosition(game.clock, entry.at), game, change: played.change });
  }

  let duration = clockPosition(game.clock, game.at);
  if (result?.outcome === 'timeout') duration = game.clock.rangeMs;
  if (result?.outcome === 'unfinished' && seats.length > 1) {
    const games = seats.map((one) => countedOf(fold(startGame(rules, board, one), one.log ?? [])));
    duration = Math.max(duration, finishLine(games));
  }
  return { moments, duration };
}

export function momentAt({ moments }: Timeline, time: number): Moment {
  return moments.findLast((moment) => moment.time <= time) ?? moments[0];
}

/** The start, each time the board changed, and the end. */
export function changeTimesOf({ moments, duration }: Timeline): number[] {
  const changes = moments.filter(
    ({ game }, index) => game.board !== (moments[index - 1]?.game ?? game).board,
  );
  return [...new Set([0, ...changes.map(({ time }) => time), duration])];
}

/** A shorter wait does not count as a stall. */
const SHORTEST_STALL_MS = 500;

/** Longest first. */
export function longestStalls(timeline: Timeline, count: number): Stall[] {
  return changeTimesOf(timeline)
    .flatMap((from, index, times) => {
      const to = times[index + 1];
      return to === undefined || to - from < SHORTEST_STALL_MS ? [] : [{ from, to }];
    })
    .sort((a, b) => b.to - b.from - (a.to - a.from))
    .slice(0, count);
}

/** More routes than this would be hard to tell apart. */
const PAGE_SIZE = 5;

export interface OpenLinks {
  readonly pairs: readonly Pair[];
  /** How many of the `total` come before these. */
  readonly first: number;
  readonly total: number;
}

/** A page of the links that are open, shortest first. After the last page comes the first. */
export function openLinks(board: Board, page: number): OpenLinks {
  const length = (pair: Pair) => findBridge(board, ...pair)?.length ?? 0;
  const all = findPairs(board).sort((a, b) => length(a) - length(b));
  const first = (page % Math.max(1, Math.ceil(all.length / PAGE_SIZE))) * PAGE_SIZE;
  return { pairs: all.slice(first, first + PAGE_SIZE), first, total: all.length };
}
