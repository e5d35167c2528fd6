import { expect, test } from 'vitest';
import { behindBy } from './figures.ts';

test.each([
  ['before the first link is due', 0, 0, 900, 0],
  ['a link ahead', 1, 600, 700, -400],
  ['losing that lead while stuck', 1, 600, 2900, -100],
  ['overdue', 1, 600, 4500, 1500],
  ['at the finish', 3, 5200, 5200, 1200],
])('against splits of 1, 3 and 4 s: %s', (_, links, lastLinkAt, now, behind) => {
  expect(behindBy([1000, 3000, 4000], { links, lastLinkAt }, now)).toBe(behind);
});
