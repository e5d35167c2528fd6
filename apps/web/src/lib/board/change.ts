import {
  comboMultiplier,
  findLink,
  isGem,
  labelTiles,
  LINK_POINTS,
  shiftRuleOf,
  takePair,
  type Board,
  type Entry,
  type Game,
  type Pair,
  type Point,
} from '@raiders/engine';

/** What one entry did to the board, in the terms that the picture needs. */
export interface Change {
  readonly taken: Pair | null;
  /** Null for a bombed pair. */
  readonly path: readonly Point[] | null;
  readonly points: number;
  /** The new cell of each tile that slid, by its old one. */
  readonly slides: ReadonlyMap<number, number>;
  readonly shuffled: boolean;
}

export function changeOf(before: Game, after: Game, { command, shuffled }: Entry): Change {
  const taken = 'from' in command ? ([command.from, command.to] as const) : null;
  const path = taken && command.kind === 'link' ? findLink(before.board, ...taken) : null;
  const slides = new Map<number, number>();
  if (taken && !shuffled) {
    takePair(labelTiles(before.board), ...taken, shiftRuleOf(before)).cells.forEach(
      (label, cell) => {
        if (isGem(label) && label - 1 !== cell) slides.set(label - 1, cell);
      },
    );
  }
  const points = path ? comboMultiplier(after.combo) * LINK_POINTS : 0;
  return { taken, path, points, slides, shuffled: shuffled !== undefined };
}

/** Where the tile that was in `cell` is now, or null if it cannot be followed. */
export function follow({ taken, slides, shuffled }: Change, cell: number): number | null {
  return shuffled || taken?.includes(cell) ? null : (slides.get(cell) ?? cell);
}

export const sameCells = (a: Board, b: Board): boolean =>
  a.cells.length === b.cells.length && a.cells.every((tile, cell) => tile === b.cells[cell]);
