// What taking a pair does to ice, veils, fuses and locks.
import { fuseOf, gemOf, isExposed, markOf, withCells } from './board.ts';
import { takePair } from './shift.ts';
import {
  EMPTY,
  FUSE,
  ICE,
  KEY,
  LOCK,
  VEIL,
  type Board,
  type Pair,
  type ShiftRule,
  type Tile,
} from './types.ts';

const mapTiles = (board: Board, change: (tile: Tile, cell: number) => Tile): Board =>
  withCells(board, board.cells.map(change));

export const isLocked = ({ cells }: Board): boolean => cells.includes(LOCK);

export const unlocked = (board: Board): Board =>
  mapTiles(board, (tile) => (tile === LOCK ? EMPTY : tile));

export function isBeside({ cols }: Board, cell: number, pair: Pair): boolean {
  return pair.some((taken) => {
    const gap = Math.abs(taken - cell);
    return gap === cols || (gap === 1 && Math.max(taken, cell) % cols > 0);
  });
}

/**
 * Like `takePair`. Ice melts beside the pair, and `melts` more pieces elsewhere; fuses burn one
 * link down; keys open the locks. Veils lift last, where the tiles have come to rest.
 */
export function takeMarkedPair(
  board: Board,
  pair: Pair,
  rule: ShiftRule,
  melts = 0,
  slides?: Map<number, number>,
): Board {
  const opened = board.cells[pair[0]] === KEY ? unlocked(board) : board;
  const worn = mapTiles(opened, (tile, cell) => {
    if (fuseOf(tile)) return tile - FUSE;
    const thaws = markOf(tile) === ICE && (isBeside(board, cell, pair) || melts-- > 0);
    return thaws ? gemOf(tile) : tile;
  });
  const rested = takePair(worn, ...pair, rule, slides);
  return mapTiles(rested, (tile, cell) =>
    markOf(tile) === VEIL && isExposed(rested, cell) ? gemOf(tile) : tile,
  );
}
