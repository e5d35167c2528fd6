import { expect, test } from 'vitest';
import {
  countPairs,
  dailyLayout,
  deal,
  RACE_DIMENSIONS,
  RACE_SIZES,
  raceLayout,
  seededRandom,
  SHIFT_RULES,
} from './index.ts';
import { DAILY_DESIGNS } from './levels/daily.ts';

test.each(RACE_SIZES)('a %s race deals a full board under every shift rule', (size) => {
  const { rows, cols } = RACE_DIMENSIONS[size];
  for (const shift of SHIFT_RULES) {
    const layout = raceLayout(size, shift, seededRandom(1));
    const { board } = deal(layout, seededRandom(2));
    expect(layout.shifts).toEqual([shift]);
    expect(board).toMatchObject({ rows, cols });
    expect(countPairs(board)).toBe((rows * cols) / 2);
    expect(new Set(board.cells)).toEqual(new Set(layout.gems));
  }
});

test('races draw on all the gems', () => {
  const random = seededRandom(1);
  const races = Array.from({ length: 30 }, () => raceLayout('medium', 'still', random));
  expect(new Set(races.flatMap(({ gems }) => gems)).size).toBe(35);
});

test('every daily design comes up, with 80 to 100 tiles', () => {
  const random = seededRandom(1);
  const days = Array.from({ length: 40 }, () => dailyLayout(random));
  expect(new Set(days.map(({ shape }) => shape)).size).toBe(Object.keys(DAILY_DESIGNS).length);
  for (const layout of days) {
    const tiles = 2 * countPairs(deal(layout, random).board);
    expect(tiles).toBeGreaterThanOrEqual(80);
    expect(tiles).toBeLessThanOrEqual(100);
  }
});
