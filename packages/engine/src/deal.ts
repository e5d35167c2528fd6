import { countPairs, isGem, labelTiles, parseBoard, pointOf, withCells } from './board.ts';
import { findBridge } from './link.ts';
import { inRandomOrder } from './random.ts';
import { FLOWS, shiftRuleAt, takePair } from './shift.ts';
import type { Board, Game, Layout, Pair, Random, ShiftRule, Tile } from './types.ts';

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
  return paint(takes, inRandomOrder(gems, random));
}

/** Rearranges the remaining gems so that they can be cleared. */
export function shuffle(game: Game, random: Random): Deal {
  const { board, opening, rules, pairs, pairsLeft } = game;
  const takes =
    rehearse(board, rules.shifts, pairs, TRIES_IN_PLACE, random) ??
    // Rocks have made these cells hopeless. The tail of a whole game gives cells that are not.
    rehearse(opening, rules.shifts, pairs, TRIES, random)?.slice(-pairsLeft);
  if (!takes) throw new UndealableShape();
  const sorted = board.cells.filter(isGem).sort((a, b) => a - b);
  const gems = sorted.filter((_, index) => index % 2 === 0);
  return paint(takes, inRandomOrder(gems, random));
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
  for (let attempt = 0; attempt < tries; attempt++) {
    const takes: Take[] = [];
    let labels = labelTiles(board);
    for (let pair; (pair = pickPair(labels, random, mayPair));) {
      const rule = shiftRuleAt(shifts, pairs, total - takes.length);
      takes.push({ labels, pair });
      labels = takePair(labels, pair[0], pair[1], rule);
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

/** A tile with no empty cell beside it can link only with a neighbour. */
function isExposed({ cols, cells }: Board, cell: number): boolean {
  const col = cell % cols;
  if (col === 0 || col === cols - 1 || cell < cols || cell + cols >= cells.length) return true;
  return !cells[cell - 1] || !cells[cell + 1] || !cells[cell - cols] || !cells[cell + cols];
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

/** Gives both tiles of each take the same gem. */
function paint(takes: readonly Take[], gems: readonly Tile[]): Deal {
  const gemOf = new Map<Tile | undefined, Tile | undefined>();
  takes.forEach(({ labels, pair }, index) => {
    for (const cell of pair) gemOf.set(labels.cells[cell], gems[index]);
  });
  const { labels } = takes[0] as Take;
  const cells = labels.cells.map((label) => gemOf.get(label) ?? label);
  return { board: withCells(labels, cells), solution: takes.map(({ pair }) => pair) };
}
