import { withCells } from './board.ts';
import { EMPTY, type Board, type Game, type ShiftRule, type Tile } from './types.ts';

interface Flow {
  readonly vertical: boolean;
  /** Which way the first and the second half of each line move: -1 is up or left. */
  readonly halves: readonly [-1 | 1, -1 | 1];
}

export const FLOWS: Readonly<Record<ShiftRule, Flow | null>> = {
  still: null,
  down: { vertical: true, halves: [1, 1] },
  up: { vertical: true, halves: [-1, -1] },
  left: { vertical: false, halves: [-1, -1] },
  right: { vertical: false, halves: [1, 1] },
  'part-vertically': { vertical: true, halves: [-1, 1] },
  'close-vertically': { vertical: true, halves: [1, -1] },
  'part-horizontally': { vertical: false, halves: [-1, 1] },
  'close-horizontally': { vertical: false, halves: [1, -1] },
};

/** The rule that follows the next removal. */
export function shiftRuleAt(shifts: readonly ShiftRule[], pairs: number, left: number): ShiftRule {
  return shifts[Math.floor(((pairs - left) * shifts.length) / pairs)] ?? shifts.at(-1) ?? 'still';
}

/** The rules that share out a game's pairs. A guardian keeps to one until it turns the slide. */
export function shiftsOf({ rules: { shifts, goal }, quest }: Game): readonly ShiftRule[] {
  if (goal?.kind !== 'guardian') return shifts;
  return [shifts[(quest?.turns ?? 0) % shifts.length] ?? 'still'];
}

export const shiftRuleOf = (game: Game): ShiftRule =>
  shiftRuleAt(shiftsOf(game), game.pairs, game.pairsLeft);

/** The new cell of each tile that slid, by its old one. */
export type Slides = Map<number, number>;

/** Empties two cells and lets the rest settle. Notes in `slides` where each tile that moved went. */
export function takePair(
  board: Board,
  from: number,
  to: number,
  rule: ShiftRule,
  slides?: Slides,
): Board {
  const cells = board.cells.slice();
  cells[from] = cells[to] = EMPTY;
  return settled(board, cells, rule, slides);
}

/** Lets `cells` slide to rest, changing them in place, and returns the board with them. */
export function settled(board: Board, cells: Tile[], rule: ShiftRule, slides?: Slides): Board {
  const flow = FLOWS[rule];
  if (flow) settle(cells, board, flow, slides);
  return withCells(board, cells);
}

function settle(
  cells: Tile[],
  { rows, cols }: Board,
  { vertical, halves }: Flow,
  slides?: Slides,
): void {
  const [lines, length, lineStep, step] = vertical ? [cols, rows, 1, cols] : [rows, cols, cols, 1];
  const split = halves[0] === halves[1] ? length : Math.ceil(length / 2);
  for (let line = 0; line < lines; line++) {
    const start = line * lineStep;
    pack(cells, start, split, step, halves[0], slides);
    pack(cells, start + split * step, length - split, step, halves[1], slides);
  }
}

/** Slides the gems of a stretch of cells toward one end, until they rest on it or an obstacle. */
function pack(
  cells: Tile[],
  start: number,
  count: number,
  step: number,
  toward: -1 | 1,
  slides?: Slides,
): void {
  const floor = toward < 0 ? start : start + (count - 1) * step;
  const away = -toward * step;
  let rest = floor;
  for (let index = 0, cell = floor; index < count; index++, cell += away) {
    const tile = cells[cell] ?? EMPTY;
    if (tile < EMPTY) rest = cell + away;
    else if (tile !== EMPTY) {
      cells[cell] = EMPTY;
      cells[rest] = tile;
      if (rest !== cell) slides?.set(cell, rest);
      rest += away;
    }
  }
}
