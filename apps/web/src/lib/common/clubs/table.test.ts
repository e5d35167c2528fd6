import { expect, test } from 'vitest';
import { splitTable } from './table.ts';

/** Takes the places of Z, Y, X and so on. Gives the names that have places, and the others. */
function split(...places) {
  const table = places.map((place, index) => ({ place, player: { name: 'ZYXWVU'[index] } }));
  const { placed, others } = splitTable(table);
  return [placed, others].map((rows) => rows.map(({ player }) => player.name).join(''));
}

test('the lower half goes by name, so that nobody is last', () => {
  expect(split(1, 2, 3, 4, 5, 6)).toEqual(['ZYX', 'UVW']);
  expect(split(1, 2, 3, 4, null)).toEqual(['ZY', 'VWX']);
});

test('a tie is not split, and three all have medals', () => {
  expect(split(1, 2, 2, 4)).toEqual(['ZYX', 'W']);
  expect(split(1, 2, 3, null)).toEqual(['ZYX', 'W']);
  expect(split(null, null)).toEqual(['', 'YZ']);
});
