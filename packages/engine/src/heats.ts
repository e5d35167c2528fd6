// A heat is one secret board that each entrant tries once, whenever they like.
import { isGem, mirrorCell, withCells } from './board.ts';
import { logSpeedOf } from './head-starts.ts';
import { inRandomOrder } from './random.ts';
import { FLOWS } from './shift.ts';
import type { Board, Entry, Game, Pair, Random, ShiftRule, Tile } from './types.ts';

/** A board, and the pairs that are gone from it before the start. */
interface Copy {
  readonly board: Board;
  readonly headStart: readonly Pair[];
}

/**
 * A copy that is the same puzzle but looks different. Its kinds of gem are permuted, and it is
 * mirrored at random wherever that changes neither its outline nor its slides.
 */
export function copyOf(
  { board, headStart }: Copy,
  shifts: readonly ShiftRule[],
  random: Random,
): Copy {
  const [acrossRows, acrossCols] = [true, false].map(
    (vertical) => isSymmetric(board, shifts, vertical) && random() < 0.5,
  );
  const moved = (cell: number) => mirrorCell(board, cell, acrossRows, acrossCols);
  const kinds = [...new Set(board.cells.filter(isGem))];
  const others = inRandomOrder(kinds, random);
  const cells = board.cells.map((_, cell) => {
    const tile = board.cells[moved(cell)] as Tile;
    return others[kinds.indexOf(tile)] ?? tile;
  });
  return {
    board: withCells(board, cells),
    headStart: headStart.map(([from, to]) => [moved(from), moved(to)]),
  };
}

function isSymmetric(board: Board, shifts: readonly ShiftRule[], vertical: boolean): boolean {
  const isEven = (vertical ? board.rows : board.cols) % 2 === 0;
  const slidesAlike = shifts.every((rule) => {
    const flow = FLOWS[rule];
    return flow?.vertical !== vertical || (flow.halves[0] !== flow.halves[1] && isEven);
  });
  const outline = board.cells.map((tile) => Math.min(tile, 1));
  return (
    slidesAlike &&
    outline.every((tile, cell) => tile === outline[mirrorCell(board, cell, vertical, !vertical)])
  );
}

/** When each link of a log counts against other people. */
export function linkTimesOf(log: readonly Entry[]): number[] {
  let latest = 0;
  return log.flatMap(({ command, at, countsAt }) => {
    latest = Math.max(latest, countsAt ?? at);
    return command.kind === 'link' ? [latest] : [];
  });
}

/**
 * The speed shown in a try. One that ran out of time took all of it, or else two quick links and a
 * long wait would pass for a fast game.
 */
export function logSpeedOfTry(game: Game, spared = 0): number | null {
  const lastLinkAt = game.pairsLeft === 0 ? game.lastLinkAt : game.clock.rangeMs;
  return logSpeedOf({ ...game, lastLinkAt }, spared);
}

/** A try as its rivals see it: the pairs of its head start, and the times of its links. */
export interface Trace {
  readonly spared: number;
  readonly times: readonly number[];
}

/** How many pairs of a try's board were gone at this time. */
export const pairsDoneAt = ({ spared, times }: Trace, at: number): number =>
  spared + times.filter((time) => time <= at).length;

/** A stretch of time in which one of two tries was ahead. */
export interface Lead {
  readonly from: number;
  readonly to: number;
  readonly leader: 0 | 1;
}

/**
 * Who led when, until the last link of either. The lead stays with its holder while the two are
 * level, so the last stretch begins where the race was won.
 */
export function leadsOf(tries: readonly [Trace, Trace]): Lead[] {
  const moments = [0, ...tries.flatMap(({ times }) => times)].sort((a, b) => a - b);
  const changes: Omit<Lead, 'to'>[] = [];
  for (const from of moments) {
    const gap = pairsDoneAt(tries[0], from) - pairsDoneAt(tries[1], from);
    const leader = gap > 0 ? 0 : 1;
    if (gap !== 0 && leader !== changes.at(-1)?.leader) changes.push({ from, leader });
  }
  const end = moments.at(-1) ?? 0;
  return changes.map((change, index) => ({ ...change, to: changes[index + 1]?.from ?? end }));
}
