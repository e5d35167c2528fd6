import { expect, test } from 'vitest';
import {
  countPairs,
  dailyLayout,
  deal,
  fold,
  MAP_IDS,
  mapLayout,
  RACE_DIMENSIONS,
  RACE_SIZES,
  raceLayout,
  rulesFor,
  seededRandom,
  SHIFT_RULES,
  startGame,
} from './index.ts';
import { DAILY_DESIGNS } from './levels/daily.ts';

function pairsLeftBy(solution, layout, board) {
  const log = solution.map(([from, to]) => ({ command: { kind: 'link', from, to }, at: 0 }));
  return fold(startGame(rulesFor(layout), board), log).pairsLeft;
}

test.each(RACE_SIZES)('a %s race deals a full board under every shift rule', (size) => {
  const { rows, cols } = RACE_DIMENSIONS[size];
  for (const shift of SHIFT_RULES) {
    const layout = raceLayout(size, shift, seededRandom(1));
    const { board, solution } = deal(layout, seededRandom(2));
    expect(layout.shifts).toEqual([shift]);
    expect(board).toMatchObject({ rows, cols });
    expect(countPairs(board)).toBe((rows * cols) / 2);
    expect(new Set(board.cells)).toEqual(new Set(layout.gems));
    expect(new Set(board.cells).size).toBeGreaterThanOrEqual(9);
    expect(pairsLeftBy(solution, layout, board)).toBe(0);
  }
});

test.each(MAP_IDS)('the %s fits any screen upright, and can be cleared', (map) => {
  const layout = mapLayout(map, seededRandom(1));
  const { board, solution } = deal(layout, seededRandom(2));
  expect(Math.max(board.rows, board.cols)).toBeLessThanOrEqual(10);
  expect(pairsLeftBy(solution, layout, board)).toBe(0);
});

test('every map comes up at random', () => {
  const random = seededRandom(1);
  const shapes = Array.from({ length: 200 }, () => mapLayout('random', random).shape);
  expect(new Set(shapes).size).toBe(MAP_IDS.length);
});

test('races draw on all the gems', () => {
  const random = seededRandom(1);
  const races = Array.from({ length: 30 }, () => raceLayout('medium', 'still', random));
  expect(new Set(races.flatMap(({ gems }) => gems)).size).toBe(35);
});

test('every daily design comes up, with 70 to 100 tiles', () => {
  const random = seededRandom(1);
  const days = Array.from({ length: 40 }, () => dailyLayout(random));
  expect(new Set(days.map(({ shape }) => shape)).size).toBe(Object.keys(DAILY_DESIGNS).length);
  for (const layout of days) {
    const tiles = 2 * countPairs(deal(layout, random).board);
    expect(tiles).toBeGreaterThanOrEqual(70);
    expect(tiles).toBeLessThanOrEqual(100);
  }
});
