import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBoard, pointOf, withCells } from './board.ts';
import { findLink } from './link.ts';
import { explainMiss } from './miss.ts';

const points = (...pairs) => pairs.map(([row, col]) => ({ row, col }));

test('names the one tile between two walled-in gems', () => {
  const board = parseBoard('3 3 3 3 3\n3 1 2 1 3\n3 3 3 3 3');
  expect(explainMiss(board, 6, 8)).toEqual({ path: points([1, 1], [1, 3]), blockers: [7] });
});

test('shows the open route that needs a third turn', () => {
  const board = parseBoard('1 . 2 2\n2 . . 2\n2 2 . 1\n2 2 2 #');
  expect(findLink(board, 0, 11)).toBeNull();
  const { path, blockers } = explainMiss(board, 0, 11);
  expect(blockers).toEqual([]);
  expect(path).toEqual(points([0, 0], [-1, 0], [-1, 4], [2, 4], [2, 3]));
});

test('a miss has exactly three turns, or blockers whose removal opens a link', () => {
  const cells = fc.array(fc.constantFrom(0, 0, 2, 2, -1), { minLength: 30, maxLength: 30 });
  const ends = fc.uniqueArray(fc.nat(29), { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(cells, ends, (tiles, [from, to]) => {
      const board = { rows: 5, cols: 6, cells: tiles.with(from, 1).with(to, 1) };
      fc.pre(findLink(board, from, to) === null);
      const { path, blockers } = explainMiss(board, from, to);
      expect([path[0], path.at(-1)]).toEqual([pointOf(board, from), pointOf(board, to)]);
      if (blockers.length === 0) return void expect(path).toHaveLength(5);

      const without = (gone) =>
        withCells(
          board,
          board.cells.map((tile, cell) => (gone.includes(cell) ? 0 : tile)),
        );
      expect(path.length).toBeLessThanOrEqual(4);
      expect(findLink(without(blockers), from, to)).not.toBeNull();
      expect(findLink(without(blockers.slice(1)), from, to)).toBeNull();
    }),
    { seed: 1, numRuns: 300 },
  );
});
