import { expect, test } from 'vitest';
import { formatBoard, parseBoard, shiftRuleAt, takePair } from './index.ts';

const board = parseBoard('1 9 . 2\n. 3 # .\n4 . 5 9\n. 6 . 7');

test.each([
  ['still', '1 . . 2 | . 3 # . | 4 . 5 . | . 6 . 7'],
  ['down', '. . . . | . . # . | 1 3 . 2 | 4 6 5 7'],
  ['up', '1 3 . 2 | 4 6 # 7 | . . 5 . | . . . .'],
  ['left', '1 2 . . | 3 . # . | 4 5 . . | 6 7 . .'],
  ['right', '. . 1 2 | . 3 # . | . . 4 5 | . . 6 7'],
  ['part-vertically', '1 3 . 2 | . . # . | . . . . | 4 6 5 7'],
  ['close-vertically', '. . . . | 1 3 # 2 | 4 6 5 7 | . . . .'],
  ['part-horizontally', '1 . . 2 | 3 . # . | 4 . . 5 | 6 . . 7'],
  ['close-horizontally', '. 1 2 . | . 3 # . | . 4 5 . | . 6 7 .'],
])('%s', (rule, expected) => {
  expect(formatBoard(takePair(board, 1, 11, rule)).replaceAll('\n', ' | ')).toBe(expected);
});

test('several rules share the pairs equally', () => {
  const rules = [6, 5, 4, 3, 2, 1].map((left) => shiftRuleAt(['still', 'down', 'up'], 6, left));
  expect(rules).toEqual(['still', 'still', 'down', 'down', 'up', 'up']);
});
