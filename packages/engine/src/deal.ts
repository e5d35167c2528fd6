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
import { isBeside, isLocked, unlocked } from './marks.ts';
import { inRandomOrder } from './random.ts';
import { FLOWS, shiftRuleAt, takePair } from './shift.ts';
import {
  FUSE,
  ICE,
  KEY,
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

/** One link of a rehearsal, and the labelled board that it was made on. */
interface Take {
  readonly labels: Board;
  readonly pair: Pair;
}

type MayPair = (from: number, to: number) => boolean;

const TRIES = 200;
const TRIES_IN_PLACE = 12;
/** How many linkable pairs compete for each take. More makes boards harder and deals slower. */
const CANDIDATES = 4;

/** Which of a rehearsal's takes is the keys. Late enough that the locks are in the way for a while. */
const keyTakeOf = (takes: number) => Math.floor(takes * 0.4);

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
  const takes = rehearse(shape, layout.shifts, pairs, TRIES, random, mayPair);
  if (!takes?.length) throw new UndealableShape();
  const kinds = inRandomOrder(layout.gems, random);
  const gems = Array.from({ length: pairs }, (_, pair) => kinds[pair % kinds.length] as Tile);
  return paint(takes, gems, layout.marks ?? [], random);
}

/** Rearranges the remaining gems so that they can be cleared. */
export function shuffle(game: Game, random: Random): Deal {
  const { board, opening, rules, pairs, pairsLeft } = game;
  const takes =
    rehearse(board, rules.shifts, pairs, TRIES_IN_PLACE, random) ??
    // Rocks or locks have made these cells hopeless. The tail of a whole game, with the locks
    // broken, gives cells that are not.
    rehearse(unlocked(opening), rules.shifts, pairs, TRIES, random)?.slice(-pairsLeft);
  if (!takes) throw new UndealableShape();
  const sorted = board.cells
    .filter(isGem)
    .map(gemOf)
    .sort((a, b) => a - b);
  const gems = sorted.filter((_, index) => index % 2 === 0);
  return paint(takes, gems, board.cells.map(markOf).filter(Boolean), random);
}

function inOneLane(board: Board, rule: ShiftRule = 'still'): MayPair {
  const lane = FLOWS[rule]?.vertical ? 'col' : 'row';
  return (from, to) => pointOf(board, from)[lane] === pointOf(board, to)[lane];
}

/** Plays the board to its end as if all tiles were alike. */
function rehearse(
  board: Board,
  shifts: readonly ShiftRule[],
  pairs: number,
  tries: number,
  random: Random,
  mayPair?: MayPair,
): Take[] | null {
  const total = countPairs(board);
  const keyTake = isLocked(board) ? keyTakeOf(total) : -1;
  for (let attempt = 0; attempt < tries; attempt++) {
    const takes: Take[] = [];
    let labels = labelTiles(board);
    // Keys that could be linked from the start would make nothing of the locks.
    const wereApart: MayPair = (from, to) =>
      !findBridge(board, (labels.cells[from] as Tile) - 1, (labels.cells[to] as Tile) - 1);
    const next = () =>
      (takes.length === keyTake && pickPair(labels, random, wereApart)) ||
      pickPair(labels, random, mayPair);
    for (let pair; (pair = next());) {
      const rule = shiftRuleAt(shifts, pairs, total - takes.length);
      const opened = takes.length === keyTake ? unlocked(labels) : labels;
      takes.push({ labels, pair });
      labels = takePair(opened, pair[0], pair[1], rule);
    }
    if (takes.length === total) return takes;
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

/** Gives both tiles of each take the same gem, and puts each mark on a tile that can bear it. */
function paint(
  takes: readonly Take[],
  gems: readonly Tile[],
  marks: readonly Mark[],
  random: Random,
): Deal {
  const { labels } = takes[0] as Take;
  let order = inRandomOrder(gems, random);
  if (isLocked(labels)) {
    order = order.filter((gem) => gem !== KEY);
    order.splice(keyTakeOf(takes.length), 0, KEY);
  }
  const tiles = new Map<Tile, Tile>();
  takes.forEach(({ labels, pair }, index) => {
    for (const cell of pair) tiles.set(labels.cells[cell] as Tile, order[index] as Tile);
  });
  // The shortest fuses have the fewest places to go, and ice the most.
  for (const mark of [...marks].sort((a, b) => Number(a === ICE) - Number(b === ICE) || a - b)) {
    const bare = [...tiles].filter(([, tile]) => tile < KEY);
    const chosen = inRandomOrder(bare, random).find(([label]) => canBear(takes, label, mark));
    if (chosen) tiles.set(chosen[0], chosen[1] + mark);
  }
  const cells = labels.cells.map((label) => tiles.get(label) ?? label);
  return { board: withCells(labels, cells), solution: takes.map(({ pair }) => pair) };
}

/**
 * Whether the rehearsal frees this tile of the mark before it takes it, or takes it before its fuse
 * burns down. Marks change no path and no slide, so the rehearsal then holds with all of them.
 */
function canBear(takes: readonly Take[], label: Tile, mark: Mark): boolean {
  for (const [turn, { labels, pair }] of takes.entries()) {
    const cell = labels.cells.indexOf(label);
    if (mark === VEIL && isExposed(labels, cell)) return turn > 0;
    if (pair.includes(cell)) return turn < Math.floor(mark / FUSE);
    if (mark === ICE && isBeside(labels, cell, pair)) return true;
  }
  return false;
}
