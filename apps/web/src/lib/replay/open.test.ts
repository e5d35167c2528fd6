import { findPairs, parseBoard } from '@raiders/engine';
import { expect, test } from 'vitest';
import { openLinks } from './open.ts';

test('pages cover every open link, shortest first, and then start again', () => {
  const board = parseBoard('1 1 1 1');
  const [first, second, third] = [0, 1, 2].map((page) => openLinks(board, page));
  const shown = [...first.pairs, ...second.pairs];
  expect(shown.map(([from, to]) => to - from)).toEqual([1, 1, 1, 2, 2, 3]);
  expect(shown.toSorted()).toEqual(findPairs(board));
  expect(second).toMatchObject({ first: 5, total: 6 });
  expect(third).toEqual(first);
});
