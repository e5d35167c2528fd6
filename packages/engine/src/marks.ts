// What taking tiles does to ice, veils, fuses, locks and soldiers.
import { distance, fuseOf, gemOf, isExposed, markOf, withCells } from './board.ts';
import { settled, type Slides } from './shift.ts';
import {
  EMPTY,
  FUSE,
  ICE,
  KEY,
  LOCK,
  SOLDIER,
  VEIL,
  type Board,
  type ShiftRule,
  type Tile,
} from './types.ts';

export const mapTiles = (board: Board, change: (tile: Tile, cell: number) => Tile): Board =>
  withCells(board, board.cells.map(change));

export const isLocked = ({ cells }: Board): boolean => cells.includes(LOCK);

export const unlocked = (board: Board): Board =>
  mapTiles(board, (tile) => (tile === LOCK ? EMPTY : tile));

export const isBeside = (board: Board, cell: number, taken: readonly number[]): boolean =>
  taken.some((one) => distance(board, one, cell) === 1);

/** The board without the soldiers that stand beside these cells. */
export function toppled(board: Board, taken: readonly number[]): Board {
  if (!board.cells.includes(SOLDIER)) return board;
  return mapTiles(board, (tile, cell) =>
    tile === SOLDIER && isBeside(board, cell, taken) ? EMPTY : tile,
  );
}

export interface TakeOptions {
  /** How many more pieces of ice melt, wherever they are. */
  readonly melts?: number;
  /** False for a move that costs the fuses nothing. */
  readonly burns?: boolean;
  readonly slides?: Slides;
}

/**
 * Like `takePair`, for any number of tiles. Ice melts and soldiers fall beside them, fuses burn one
 * link down, and keys open the locks. Veils lift last, where the tiles have come to rest.
 */
export function takeMarked(
  board: Board,
  taken: readonly number[],
  rule: ShiftRule,
  { melts = 0, burns = true, slides }: TakeOptions = {},
): Board {
  const opened = taken.some((cell) => board.cells[cell] === KEY) ? unlocked(board) : board;
  const cells = toppled(opened, taken).cells.map((tile, cell) => {
    if (taken.includes(cell)) return EMPTY;
    if (fuseOf(tile)) return burns ? tile - FUSE : tile;
    const thaws = markOf(tile) === ICE && (isBeside(board, cell, taken) || melts-- > 0);
    return thaws ? gemOf(tile) : tile;
  });
  const rested = settled(board, cells, rule, slides);
  return mapTiles(rested, (tile, cell) =>
    markOf(tile) === VEIL && isExposed(rested, cell) ? gemOf(tile) : tile,
  );
}
