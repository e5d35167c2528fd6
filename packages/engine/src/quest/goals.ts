// How far a board is from its goal.
import { cellsWhere, gemOf, markOf } from '../board.ts';
import { EMPTY, ROCK, type Board, type Goal, type Tile } from '../types.ts';

/** The cells whose tiles a goal still asks for. A guardian is hit by any. */
export function wantedCells(goal: Goal, board: Board, dug: readonly number[] = []): number[] {
  switch (goal.kind) {
    case 'order':
      return cellsWhere(board, (tile) => goal.gems.includes(gemOf(tile)));
    case 'dig':
      return goal.cells.filter((cell) => !dug.includes(cell));
    case 'road':
      return findRoad(board, goal.from, goal.to).filter((cell) => board.cells[cell] !== EMPTY);
    case 'free':
      return cellsWhere(board, (tile) => markOf(tile) === goal.mark);
    case 'guardian':
      return [];
  }
}

/** What a goal asks for as its board opens: so many tiles, pieces or points of strength. */
export const sizeOfGoal = (goal: Goal, opening: Board): number =>
  goal.kind === 'guardian' ? goal.strength : wantedCells(goal, opening).length;

/** One tile in the way outweighs any detour. */
const TILE_COST = 1000;

/** The way between two cells, around rocks, with the fewest tiles on it and then the fewest steps. */
export function findRoad({ cols, cells }: Board, from: number, to: number): number[] {
  // Searched from the far end, so that following `onward` lists the road from its start.
  const costs = cells.map((_, cell) => (cell === to ? 0 : Infinity));
  const onward: number[] = [];
  const waiting = [to];
  for (const cell of waiting) {
    const cost = (costs[cell] as number) + (cells[cell] === EMPTY ? 1 : TILE_COST);
    const col = cell % cols;
    for (const next of [
      cell - cols,
      col ? cell - 1 : -1,
      col < cols - 1 ? cell + 1 : -1,
      cell + cols,
    ]) {
      if ((cells[next] as Tile) === ROCK || cost >= (costs[next] ?? 0)) continue;
      costs[next] = cost;
      onward[next] = cell;
      waiting.push(next);
    }
  }
  const road = [];
  let cell: number | undefined = from;
  while (cell !== undefined) {
    road.push(cell);
    cell = onward[cell];
  }
  return road;
}
