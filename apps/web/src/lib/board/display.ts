import type { Point, ShiftRule } from '@raiders/engine';

/** The ring around the board is drawn this wide, in tiles. */
export const GUTTER = 0.3;
export const FRAME_PX = 5;
const LARGEST_TILE_PX = 96;
/** The smallest tile that a finger hits easily. Very small screens go below it. */
const SMALLEST_TILE_PX = 34;
/** Tiles larger than this shrink a little, to leave a margin around the frame. */
const AMPLE_TILE_PX = 56;

/** Beyond this, a tile looks like a domino. */
const MOST_STRETCH = 1.3;

interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** A board as displayed. A `turned` one is rotated a quarter clockwise. */
export interface Display extends Size {
  readonly turned: boolean;
  /** A tile's height, in widths. */
  readonly stretch?: number;
}

/** A position in tile widths, from the top left corner of the displayed grid. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** The side, in whole pixels, of the largest tiles with which a framed board fits a box. */
export function tileSize({ rows, cols }: Size, width: number, height: number): number {
  const along = (pixels: number, tiles: number) => (pixels - 2 * FRAME_PX) / (tiles + 2 * GUTTER);
  const fit = Math.max(0, Math.min(along(width, cols), along(height, rows)));
  return Math.floor(Math.min(fit, Math.max(AMPLE_TILE_PX, fit * 0.94), LARGEST_TILE_PX));
}

export function displayOf({ rows, cols }: Size, turned: boolean): Display {
  return turned ? { rows: cols, cols: rows, turned } : { rows, cols, turned };
}

/** A phone is too narrow for larger squares, so tiles grow into its spare height instead. */
export function stretchFor({ rows }: Size, tile: number, height: number): number {
  const spare = (height - 2 * FRAME_PX - 2 * GUTTER * tile) / rows;
  const tallest = Math.floor(Math.min(spare, tile * MOST_STRETCH, LARGEST_TILE_PX));
  return tallest > tile * 1.07 ? tallest / tile : 1;
}

export function fitsBetterTurned(size: Size, width: number, height: number): boolean {
  return tileSize(displayOf(size, true), width, height) > tileSize(size, width, height);
}

/** A board with a shape is a picture, and stays upright for as long as its tiles are large enough. */
export function fitsUpright(size: Size, width: number, height: number): boolean {
  const enough = Math.min(SMALLEST_TILE_PX, tileSize({ rows: 10, cols: 10 }, width, height));
  return tileSize(size, width, height) >= enough;
}

/** The board's cell that is displayed at this row and column. */
export function cellAt({ rows, cols, turned }: Display, row: number, col: number): number {
  return turned ? (cols - 1 - col) * rows + row : row * cols + col;
}

function displayed({ cols, turned }: Display, point: Point): Point {
  return turned ? { row: point.col, col: cols - 1 - point.row } : point;
}

/** The row and column at which a cell is displayed. */
export function displayedPointOf(display: Display, cell: number): Point {
  const boardCols = display.turned ? display.rows : display.cols;
  return displayed(display, { row: Math.floor(cell / boardCols), col: cell % boardCols });
}

function centre({ rows, cols, stretch = 1 }: Display, { row, col }: Point): Spot {
  const along = (line: number, lines: number, side: number) =>
    Math.max(-GUTTER / 2, Math.min((line + 0.5) * side, lines * side + GUTTER / 2));
  return { x: along(col, cols, 1), y: along(row, rows, stretch) };
}

export const spotOf = (display: Display, cell: number): Spot =>
  centre(display, displayedPointOf(display, cell));

/** A path through the centres of tiles, and through the middle of the gutter where it uses the ring. */
export const routeOf = (display: Display, path: readonly Point[]): Spot[] =>
  path.map((point) => centre(display, displayed(display, point)));

const TURNED_RULES: Readonly<Record<ShiftRule, ShiftRule>> = {
  still: 'still',
  down: 'left',
  left: 'up',
  up: 'right',
  right: 'down',
  'part-vertically': 'part-horizontally',
  'part-horizontally': 'part-vertically',
  'close-vertically': 'close-horizontally',
  'close-horizontally': 'close-vertically',
};

/** A shift rule as the player sees it. */
export const displayedRule = (rule: ShiftRule, turned: boolean): ShiftRule =>
  turned ? TURNED_RULES[rule] : rule;
