import { GEM_COUNT, gemRange } from './gems.ts';
import {
  EMPTY,
  FLASH,
  FUSE,
  ICE,
  KEY,
  LANTERN,
  LOCK,
  ROCK,
  SOLDIER,
  VEIL,
  type Mark,
  type Board,
  type Point,
  type Tile,
} from './types.ts';

export const isGem = (tile: Tile | undefined): tile is Tile => tile !== undefined && tile > EMPTY;

export const markOf = (tile: Tile): Mark => (tile > EMPTY ? tile & -LANTERN : 0);

/** A tile without its mark. */
export const gemOf = (tile: Tile): Tile => tile - markOf(tile);

/** How many links are left to a tile's fuse; 0 if it has none. */
export const fuseOf = (tile: Tile): number => Math.floor(markOf(tile) / FUSE);

export function pointOf({ cols }: Board, cell: number): Point {
  return { row: Math.floor(cell / cols), col: cell % cols };
}

/** Where a cell goes if the board is flipped top to bottom, left to right, or both. */
export function mirrorCell(
  board: Board,
  cell: number,
  acrossRows = false,
  acrossCols = false,
): number {
  const { rows, cols } = board;
  const { row, col } = pointOf(board, cell);
  return (acrossRows ? rows - 1 - row : row) * cols + (acrossCols ? cols - 1 - col : col);
}

export function withCells({ rows, cols }: Board, cells: readonly Tile[]): Board {
  return { rows, cols, cells };
}

export const countPairs = (board: Board): number => board.cells.filter(isGem).length / 2;

/** The cells whose tiles pass a test, in reading order. */
export const cellsWhere = ({ cells }: Board, test: (tile: Tile, cell: number) => unknown) =>
  [...cells.keys()].filter((cell) => test(cells[cell] as Tile, cell));

/** How many steps along rows and columns lie between two cells. */
export const distance = ({ cols }: Board, from: number, to: number): number =>
  Math.abs((from % cols) - (to % cols)) + Math.abs(Math.floor(from / cols) - Math.floor(to / cols));

/** Whether a side of this cell is open. A tile with none can link only with a neighbour. */
export function isExposed({ cols, cells }: Board, cell: number): boolean {
  const col = cell % cols;
  if (col === 0 || col === cols - 1 || cell < cols || cell + cols >= cells.length) return true;
  return !cells[cell - 1] || !cells[cell + 1] || !cells[cell - cols] || !cells[cell + cols];
}

/** Replaces each gem with its cell number plus one, so that it can be followed through shifts. */
export function labelTiles(board: Board): Board {
  return withCells(
    board,
    board.cells.map((tile, cell) => (isGem(tile) ? cell + 1 : tile)),
  );
}

/**
 * A line per row, cells split by spaces: `.` is empty, `#` a rock, `S` a soldier, `L` a lock, `K` a
 * key, `1` to `35` a gem. `7i` is under ice, `7v` is veiled, `7t` has a lantern, `7*` a flash, and
 * `7f3` a fuse of three links.
 */
export function parseBoard(text: string): Board {
  const rows = text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(parseTile));
  const cols = rows[0]?.length ?? 0;
  const ragged = rows.findIndex((row) => row.length !== cols);
  if (ragged >= 0) throw new Error(`Row ${ragged + 1} does not have ${cols} cells like the first`);
  return { rows: rows.length, cols, cells: rows.flat() };
}

export function formatBoard({ rows, cols, cells }: Board): string {
  return Array.from({ length: rows }, (_, row) =>
    cells
      .slice(row * cols, (row + 1) * cols)
      .map(formatTile)
      .join(' '),
  ).join('\n');
}

const SIGNS = new Map([
  [EMPTY, '.'],
  [ROCK, '#'],
  [LOCK, 'L'],
  [SOLDIER, 'S'],
  [KEY, 'K'],
]);

const MARK_SIGNS = new Map([
  [ICE, 'i'],
  [VEIL, 'v'],
  [LANTERN, 't'],
  [FLASH, '*'],
]);

const TILES = new Map(
  [...SIGNS.keys(), ...gemRange(1, GEM_COUNT)].map((one) => [formatTile(one), one]),
);

function parseTile(word: string): Tile {
  const tile = TILES.get(word);
  if (tile !== undefined) return tile;
  const [, gem, sign, links] = /^(\d+)([ivt*]|f([1-9]\d*))$/.exec(word) ?? [];
  const [mark = FUSE * Number(links)] = [...MARK_SIGNS].find(([, one]) => one === sign) ?? [];
  if (gem) return parseTile(gem) + mark;
  throw new Error(`"${word}" is not a cell: use ".", "#" or a gem from 1 to ${GEM_COUNT}`);
}

function formatTile(tile: Tile): string {
  const mark = markOf(tile);
  if (!mark) return SIGNS.get(tile) ?? String(tile);
  return gemOf(tile) + (MARK_SIGNS.get(mark) ?? `f${fuseOf(tile)}`);
}
