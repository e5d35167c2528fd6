// What each city's relic does. Replays depend on these figures, so they must never change.
import { cellsWhere, fuseOf, gemOf, isGem, markOf } from '../board.ts';
import { findPairs } from '../link.ts';
import { mapTiles, takeMarked } from '../marks.ts';
import {
  EMPTY,
  ICE,
  SOLDIER,
  VEIL,
  type Board,
  type City,
  type Game,
  type Tile,
} from '../types.ts';

/** A link adds 1 to the charge, so that slow play gets there too, and one in a combo adds more. */
export const FULL_CHARGE = 24;
export const COMBO_CHARGE = 3;

export const TIGER_PAIRS = 3;
export const ASTROLABE_HINTS = 5;
export const LAMP_MS = 15_000;

interface Power {
  /** The cells that it takes. Each gem among them has a twin among them. */
  readonly taken?: readonly number[];
  readonly board?: Board;
  readonly hints?: number;
  readonly gainedMs?: number;
}

/** The relic that is being charged, if the rules offer any. */
export const relicOf = ({ rules: { relics }, quest }: Game): City | undefined =>
  relics?.[(quest?.relicsUsed ?? 0) % relics.length];

export const POWERS: Readonly<Record<City, (board: Board) => Power>> = {
  // The tiger pounces on pairs that link, one after another.
  xian(board) {
    const taken: number[] = [];
    for (let pair = 0; pair < TIGER_PAIRS; pair++)
      taken.push(...(findPairs(takeMarked(board, taken, 'still'), 1)[0] ?? []));
    return { taken };
  },
  // The pipa's music undoes whatever is in the way, except rocks and locks.
  dunhuang: (board) => ({
    board: mapTiles(board, (tile) => {
      const isHazard = markOf(tile) === ICE || markOf(tile) === VEIL || fuseOf(tile) > 0;
      return tile === SOLDIER ? EMPTY : isHazard ? gemOf(tile) : tile;
    }),
  }),
  samarkand: () => ({ hints: ASTROLABE_HINTS }),
  // The vase draws in the commonest gem.
  isfahan: (board) => ({
    taken: largest(cellsWhere(board, isGem).map((cell) => twinsOf(board, cell))),
  }),
  petra: () => ({ gainedMs: LAMP_MS }),
  // The scarab flies along the fullest row, and takes a twin for each gem that lacks one there.
  cairo(board) {
    const rows = Array.from({ length: board.rows }, (_, row) =>
      cellsWhere(board, (tile, cell) => isGem(tile) && Math.floor(cell / board.cols) === row),
    );
    const taken = largest(rows);
    for (const cell of [...taken]) {
      const twins = twinsOf(board, cell);
      const others = twins.filter((twin) => !taken.includes(twin));
      if (others.length % 2) taken.push(others[0] as number);
    }
    return { taken };
  },
};

/** Every cell with the same gem as this one, itself included. */
export const twinsOf = (board: Board, cell: number): number[] =>
  cellsWhere(board, (tile) => gemOf(tile) === gemOf(board.cells[cell] as Tile));

const largest = (groups: number[][]): number[] =>
  groups.reduce((best, group) => (group.length > best.length ? group : best));
