import { describe, expect, test, vi } from 'vitest';
import {
  countPairs,
  dailyLayoutOf,
  deal,
  findLevel,
  fold,
  GEM_COUNT,
  GEM_FAMILIES,
  gemRange,
  labelTiles,
  LEVELS,
  parseBoard,
  ROCK,
  rulesFor,
  seededRandom,
  SHIFT_RULES,
  shuffle,
  stageOf,
  STAGES,
  startGame,
  takePair,
  uprightOf,
} from './index.ts';
import { DAILY_DESIGNS } from './levels/daily.ts';

// Each simulated clear labels the board once, which is how they are counted here.
vi.mock('./board.ts', async (original) => {
  const board = await original();
  return { ...board, labelTiles: vi.fn(board.labelTiles) };
});

const links = (pairs) =>
  pairs.map(([from, to]) => ({ command: { kind: 'link', from, to }, at: 0 }));
const firstWith = (has) => LEVELS.find((level) => has(parseBoard(level.shape), level)).number;

test('six cities of five levels lead to the finale', () => {
  expect(
    STAGES.map(({ number, place, prop, levels }) => [number, place, prop, levels.length]),
  ).toEqual([
    [1, 'xian', 'compass', 5],
    [2, 'dunhuang', 'shuffle', 5],
    [3, 'samarkand', 'hourglass', 5],
    [4, 'isfahan', 'bomb', 5],
    [5, 'petra', null, 5],
    [6, 'cairo', null, 5],
    [7, 'vault', null, 1],
  ]);
  for (let number = 1; number <= 31; number++) {
    expect(findLevel(number).number).toBe(number);
    expect(stageOf(findLevel(number)).number).toBe(Math.ceil(number / 5));
  }
});

test('no two levels share a number', () => {
  expect(new Set(LEVELS.map(({ number }) => number)).size).toBe(LEVELS.length);
});

test.each([0, 32, -1, 1.5, NaN])('there is no level %s', (number) => {
  expect(findLevel(number)).toBeUndefined();
  expect(() => stageOf({ ...LEVELS[0], number })).toThrow(`There is no level ${number}`);
});

test('no two levels share a shape', () => {
  expect(new Set(LEVELS.map(({ shape }) => shape)).size).toBe(LEVELS.length);
});

test('each idea first appears in the first level of its city', () => {
  const shifting = (pattern) => firstWith((_, { shifts }) => pattern.test(shifts.join()));
  expect(firstWith(({ cells }) => cells.some((tile) => tile !== 1))).toBe(6);
  expect(shifting(/down|up/)).toBe(11);
  expect(firstWith(({ cells }) => cells.includes(ROCK))).toBe(16);
  expect(shifting(/left|right/)).toBe(21);
  expect(shifting(/part|close/)).toBe(26);
  expect(shifting(/,/)).toBe(31);
});

test('the cities use every shift rule, and each opens with its gem family', () => {
  const shifts = LEVELS.slice(0, -1).flatMap((level) => level.shifts);
  expect(new Set(shifts)).toEqual(new Set(SHIFT_RULES));
  GEM_FAMILIES.forEach((family, city) => {
    const gems = STAGES[city].levels.slice(0, 2).flatMap((level) => level.gems);
    expect(gems).toEqual(expect.arrayContaining(family));
  });
});

test('every kind has four copies or more, until the finale deals all 35 on 10×14', () => {
  for (const { shape, gems, number } of LEVELS.slice(0, -1)) {
    expect(countPairs(parseBoard(shape)), `level ${number}`).toBeGreaterThanOrEqual(
      2 * gems.length,
    );
  }
  const { board } = deal(LEVELS.at(-1), seededRandom(1));
  expect(board).toMatchObject({ rows: 10, cols: 14 });
  expect(board.cells).toEqual(expect.arrayContaining(gemRange(1, GEM_COUNT)));
});

test.each(LEVELS)('level $number is at most 10×14, and has as many pairs upright', (level) => {
  const [wide, upright] = [level, uprightOf(level)].map(({ shape }) => parseBoard(shape));
  expect([wide.rows <= 10, wide.cols <= 14]).toEqual([true, true]);
  expect([upright.rows <= 14, upright.cols <= 10]).toEqual([true, true]);
  expect(countPairs(upright)).toBe(countPairs(wide));
});

test.each(Object.entries(DAILY_DESIGNS))('the daily %s fits either way up', (_, { shape }) => {
  const { rows, cols } = parseBoard(shape);
  expect(Math.max(rows, cols)).toBeLessThanOrEqual(10);
});

describe.each([
  ...LEVELS.map((level) => [`level ${level.number}`, level]),
  ...LEVELS.filter((level) => uprightOf(level).shape !== level.shape).map((level) => [
    `level ${level.number}, upright`,
    uprightOf(level),
  ]),
  ...Object.entries(DAILY_DESIGNS).map(([name, design]) => [
    `the daily ${name}`,
    dailyLayoutOf(design, seededRandom(1)),
  ]),
])('%s', (_, layout) => {
  const shape = parseBoard(layout.shape);

  test('holds whole pairs', () => {
    expect(countPairs(shape) % 1).toBe(0);
  });

  test('opens at rest', () => {
    // Taking a pair from beyond the last cell removes nothing, and lets the board settle.
    const beyond = shape.cells.length;
    const settled = takePair(shape, beyond, beyond, layout.shifts[0]);
    expect(settled.cells.slice(0, beyond)).toEqual(shape.cells);
  });

  test('deals at the first rehearsal at least half the time', () => {
    const rehearsals = Array.from({ length: 20 }, (_, seed) => {
      labelTiles.mockClear();
      deal(layout, seededRandom(seed));
      return labelTiles.mock.calls.length;
    });
    expect(rehearsals.filter((count) => count === 1).length).toBeGreaterThanOrEqual(10);
  });

  test('can be cleared after a shuffle, early or late', () => {
    const random = seededRandom(2);
    const { board, solution } = deal(layout, random);
    for (const made of [1, Math.floor(solution.length / 2), solution.length - 2]) {
      const game = fold(startGame(rulesFor(layout), board), links(solution.slice(0, made)));
      const shuffled = shuffle(game, random);
      expect(fold({ ...game, board: shuffled.board }, links(shuffled.solution)).pairsLeft).toBe(0);
    }
  });
});
