import { pointOf } from './board.ts';
import { EMPTY, type Board, type Point } from './types.ts';

/** The nearest thing to a link between two cells that have none. */
export interface Miss {
  /** Start, corners and end. It turns three times if nothing blocks it, and otherwise at most twice. */
  readonly path: readonly Point[];
  /** The cells of the gems and rocks that lie on it. */
  readonly blockers: readonly number[];
}

/**
 * Why `findLink` finds nothing: the shortest open route with a third turn or, if even that does
 * not exist, the legal route with the least in its way.
 */
export function explainMiss(board: Board, from: number, to: number): Miss {
  const start = pointOf(board, from);
  const end = pointOf(board, to);
  const rows = linesWithRing(board.rows);
  const cols = linesWithRing(board.cols);
  const via = (...corners: Point[]) => trace(board, [start, ...corners, end]);

  const legal = [
    ...rows.map((row) => via({ row, col: start.col }, { row, col: end.col })),
    ...cols.map((col) => via({ row: start.row, col }, { row: end.row, col })),
  ];
  const winding = rows.flatMap((row) =>
    cols.flatMap((col) => [
      via({ row, col: start.col }, { row, col }, { row: end.row, col }),
      via({ row: start.row, col }, { row, col }, { row, col: end.col }),
    ]),
  );
  const { path, blockers } = [...legal, ...winding.filter((way) => !way.blockers.length)].reduce(
    (best, way) =>
      (way.blockers.length - best.blockers.length || way.length - best.length) < 0 ? way : best,
  );
  return { path: path.filter(isCorner), blockers };
}

const linesWithRing = (count: number) => Array.from({ length: count + 2 }, (_, line) => line - 1);

/** Walks from point to point, noting what lies between the first and the last. */
function trace({ rows, cols, cells }: Board, points: readonly [Point, ...Point[]]) {
  const path = [points[0]];
  const blockers: number[] = [];
  let { row, col } = points[0];
  let length = 0;
  for (const point of points) {
    if (row !== point.row || col !== point.col) path.push(point);
    while (row !== point.row || col !== point.col) {
      const inside = row >= 0 && row < rows && col >= 0 && col < cols;
      if (length++ > 0 && inside && cells[row * cols + col] !== EMPTY) {
        blockers.push(row * cols + col);
      }
      row += Math.sign(point.row - row);
      col += Math.sign(point.col - col);
    }
  }
  return { path, blockers, length };
}

function isCorner(_: Point, index: number, path: readonly Point[]): boolean {
  const before = path[index - 1];
  const after = path[index + 1];
  return !before || !after || (before.row !== after.row && before.col !== after.col);
}
