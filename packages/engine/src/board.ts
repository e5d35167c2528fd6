import { GEM_COUNT, gemRange } from './gems.ts';
import { EMPTY, ROCK, type Board, type Point, type Tile } from './types.ts';

export const isGem = (tile: Tile | undefined): tile is Tile => tile !== undefined && tile > EMPTY;

export function pointOf({ cols }: Board, cell: number): Point {
  return { row: Math.floor(cell / cols), col: cell % cols };
}

export function withCells({ rows, cols }: Board, cells: readonly Tile[]): Board {
  return { rows, cols, cells };
}

export const countPairs = (board: Board): number => board.cells.filter(isGem).length / 2;

/** Replaces each gem with its cell number plus one, so that it can be followed through shifts. */
export function labelTiles(board: Board): Board {
  return withCells(
    board,
    board.cells.map((tile, cell) => (isGem(tile) ? cell + 1 : tile)),
  );
}

/** A line per row, cells split by spaces: `.` is empty, `#` a rock, `1` to `35` a gem. */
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

const TILES = new Map(
  [EMPTY, ROCK, ...gemRange(1, GEM_COUNT)].map((one) => [formatTile(one), one]),
);

function parseTile(word: string): Tile {
  const tile = TILES.get(word);
  if (tile !== undefined) return tile;
  throw new Error(`"${word}" is not a cell: use ".", "#" or a gem from 1 to ${GEM_COUNT}`);
}

function formatTile(tile: Tile): string {
  return tile === EMPTY ? '.' : tile === ROCK ? '#' : String(tile);
}
