import {
  countPairs,
  gemOf,
  isExposed,
  isGem,
  labelTiles,
  markOf,
  parseBoard,
  pointOf,
  withCells,
} from './board.ts';
import { findBridge } from './link.ts';
import { isBeside, isLocked, toppled, unlocked } from './marks.ts';
import { inRandomOrder } from './random.ts';
import { FLOWS, shiftRuleAt, shiftsOf, takePair } from './shift.ts';
import {
  FLASH,
  FUSE,
  ICE,
  KEY,
  LANTERN,
  VEIL,
  type Board,
  type Game,
  type Layout,
  type Mark,
  type Pair,
  type Random,
  type ShiftRule,
  type Tile,
} from './types.ts';

/** A board, and the links that clear it in order. */
export interface Deal {
  readonly board: Board;
  readonly solution: readonly Pair[];
}

/** One link of a simulated clear, and the labelled board that it was made on. */
interface Removal {
  readonly labels: Board;
  readonly pair: Pair;
}

type MayPair = (from: number, to: number) => boolean;

const TRIES = 200;
const TRIES_IN_PLACE = 12;
/**
 * How many linkable pairs are compared for each removal. More makes boards harder and deals slower.
 */
const CANDIDATES = 4;

/** Which removal gets the keys. It is late enough that the locks are in the way for a while. */
const keyRemovalOf = (removals: number) => Math.floor(removals * 0.4);

/** No order of links clears the shape under its shift rules, as when rocks wall a gem in. */
export class UndealableShape extends Error {
  override name = 'UndealableShape';

  constructor() {
    super('This shape cannot be cleared');
  }
}

export function deal(layout: Omit<Layout, 'timeLimitMs'>, random: Random): Deal {
  const shape = parseBoard(layout.shape);
  const pairs = countPairs(shape);
  const mayPair = layout.inLanes ? inOneLane(shape, layout.shifts[0]) : undefined;
  const removals = simulateClear(shape, layout.shifts, pairs, TRIES, random, mayPair);
  if (!removals?.length) throw new UndealableShape();
  const kinds = inRandomOrder(layout.gems, random);
  const gems = Array.from({ length: pairs }, (_, pair) => kinds[pair % kinds.length] as Tile);
  return assignGems(removals, gems, layout.marks ?? [], random);
}

/** Rearranges the remaining gems so that they can be cleared. */
export function shuffle(game: Game, random: Random): Deal {
  const { board, opening, pairs, pairsLeft } = game;
  const shifts = shiftsOf(game);
  const removals =
    simulateClear(board, shifts, pairs, TRIES_IN_PLACE, random) ??
    // Obstacles make these cells impossible to clear. Use the cells from the end of a whole
    // simulated game instead, with the locks open.
    simulateClear(unlocked(opening), shifts, pairs, TRIES, random)?.slice(-pairsLeft);
  if (!removals) throw new UndealableShape();
  const sorted = board.cells
    .filter(isGem)
    .map(gemOf)
    .sort((a, b) => a - b);
  const gems = sorted.filter((_, index) => index % 2 === 0);
  return assignGems(removals, gems, board.cells.map(markOf).filter(Boolean), random);
}

function inOneLane(board: Board, rule: ShiftRule = 'still'): MayPair {
  const lane = FLOWS[rule]?.vertical ? 'col' : 'row';
  return (from, to) => pointOf(board, from)[lane] === pointOf(board, to)[lane];
}

/**
 * Clears the board as if all tiles matched. Giving each removed pair one gem afterwards guarantees
 * a solution.
 */
function simulateClear(
  board: Board,
  shifts: readonly ShiftRule[],
  pairs: number,
  tries: number,
  random: Random,
  mayPair?: MayPair,
): Removal[] | null {
  const total = countPairs(board);
  const keyRemoval = isLocked(board) ? keyRemovalOf(total) : -1;
  for (let attempt = 0; attempt < tries; attempt++) {
    const removals: Removal[] = [];
    let labels = labelTiles(board);
    // Keys that could be linked from the start would make the locks pointless.
    const wereApart: MayPair = (from, to) =>
      !findBridge(board, (labels.cells[from] as Tile) - 1, (labels.cells[to] as Tile) - 1);
    const nextPair = () =>
      (removals.length === keyRemoval && pickPair(labels, random, wereApart)) ||
      pickPair(labels, random, mayPair);
    let pair = nextPair();
    while (pair) {
      const rule = shiftRuleAt(shifts, pairs, total - removals.length);
      const opened = removals.length === keyRemoval ? unlocked(labels) : labels;
      removals.push({ labels, pair });
      labels = takePair(toppled(opened, pair), pair[0], pair[1], rule);
      pair = nextPair();
    }
    if (removals.length === total) return removals;
  }
  return null;
}

/** Prefers distant pairs with turns, so that a board is not full of neighbours. */
function pickPair(board: Board, random: Random, mayPair?: MayPair): Pair | null {
  const exposed = gemCells(board, true);
  return (
    bestOfFirstPairs(board, inRandomOrder(exposed, random), mayPair) ??
    bestOfFirstPairs(board, inRandomOrder([...exposed, ...gemCells(board, false)], random), mayPair)
  );
}

function gemCells(board: Board, exposed: boolean): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < board.cells.length; cell++) {
    if (isGem(board.cells[cell]) && isExposed(board, cell) === exposed) found.push(cell);
  }
  return found;
}

function bestOfFirstPairs(board: Board, cells: readonly number[], mayPair?: MayPair): Pair | null {
  let best: Pair | null = null;
  let bestInterest = 0;
  let candidates = 0;
  for (const from of cells) {
    for (const to of cells) {
      const bridge = to !== from && (!mayPair || mayPair(from, to)) && findBridge(board, from, to);
      if (!bridge) continue;
      const interest = bridge.length + 3 * bridge.turns;
      if (interest > bestInterest) [best, bestInterest] = [[from, to], interest];
      if (++candidates === CANDIDATES) return best;
    }
  }
  return best;
}

/** Gives both tiles of each removal the same gem, and puts each mark on a tile that can hold it. */
function assignGems(
  removals: readonly Removal[],
  gems: readonly Tile[],
  marks: readonly Mark[],
  random: Random,
): Deal {
  const { labels } = removals[0] as Removal;
  let order = inRandomOrder(gems, random);
  if (isLocked(labels)) {
    order = order.filter((gem) => gem !== KEY);
    order.splice(keyRemovalOf(removals.length), 0, KEY);
  }
  const tiles = new Map<Tile, Tile>();
  removals.forEach(({ labels, pair }, index) => {
    for (const cell of pair) tiles.set(labels.cells[cell] as Tile, order[index] as Tile);
  });
  // A flash goes on the last pair of its kind, where it changes nothing in the solution.
  const lastPairs = removals.filter(
    (_, index) => order.lastIndexOf(order[index] as Tile) === index,
  );
  // The shortest fuses have the fewest places to go, and ice the most.
  for (const mark of [...marks].sort((a, b) => Number(a === ICE) - Number(b === ICE) || a - b)) {
    const bare = [...tiles].filter(([, tile]) => tile < KEY);
    const chosen = inRandomOrder(bare, random).find(([label]) =>
      canHoldMark(mark === FLASH ? lastPairs : removals, label, mark),
    );
    if (chosen) tiles.set(chosen[0], chosen[1] + mark);
  }
  const cells = labels.cells.map((label) => tiles.get(label) ?? label);
  return { board: withCells(labels, cells), solution: removals.map(({ pair }) => pair) };
}

/**
 * Whether the simulated clear frees this tile of the mark before removing it, or removes it before
 * its fuse burns down. Marks change no path and no slide, so the solution stays valid with all of
 * them.
 */
function canHoldMark(removals: readonly Removal[], label: Tile, mark: Mark): boolean {
  for (const [turn, { labels, pair }] of removals.entries()) {
    const cell = labels.cells.indexOf(label);
    if (mark === VEIL && isExposed(labels, cell)) return turn > 0;
    if (pair.includes(cell))
      return mark === LANTERN || mark === FLASH || turn < Math.floor(mark / FUSE);
    if (mark === ICE && isBeside(labels, cell, pair)) return true;
  }
  return false;
}
