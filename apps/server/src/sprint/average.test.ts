import { expect, test } from 'vitest';
import { averageOf } from './average.ts';

test.each([
  [[70, 45, 80, 110, 75], 75],
  [[9, 100, 10, 11, 1000], 40],
  [[70, 45, 80, null, 75], 75],
  [[70, 45, null, null, 75], null],
  [[70, 45, 80, 75], null],
])('%j averages %j', (times, average) => {
  expect(averageOf(times)).toBe(average);
});
