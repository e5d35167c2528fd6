import { describe, expect, test, vi } from 'vitest';
import {
  cellsWhere,
  CITIES,
  countPairs,
  dailyLayoutOf,
  deal,
  dealLevel,
  findLevel,
  FLASH,
  fold,
  FUSE,
  GEM_COUNT,
  GEM_FAMILIES,
  gemRange,
  ICE,
  isExposed,
  labelTiles,
  LANTERN,
  levelRules,
  LEVELS,
  LOCK,
  markOf,
  parseBoard,
  ROUTE,
  rulesFor,
  seededRandom,
  SHIFT_RULES,
  shiftsOf,
  shuffle,
  sizeOfGoal,
  SOLDIER,
  stageOf,
  STAGES,
  startGame,
  step,
  takePair,
  VEIL,
} from './index.ts';
import { DAILY_DESIGNS } from './levels/daily.ts';

// Each simulated clear labels the board once, which is how they are counted here.
vi.mock('./board.ts', async (original) => {
  const board = await original();
  return { ...board, labelTiles: vi.fn(board.labelTiles) };
});

const links = (pairs) =>
  pairs.map(([from, to]) => ({ command: { kind: 'link', from, to }, at: 0 }));
const named = (levels) => levels.map((level) => [level.number, level]);

const SPECIALS = {
  soldier: SOLDIER,
  veil: VEIL,
  ice: ICE,
  lock: LOCK,
  lantern: LANTERN,
  flash: FLASH,
};

/** The special tiles that a level opens with, and `tide` if its slide turns by itself. */
function ideasOf({ shape, marks = [], shifts, goal }) {
  const tiles = parseBoard(shape).cells.map((tile) => markOf(tile) || tile);
  return [
    ...Object.keys(SPECIALS).filter((name) => tiles.includes(SPECIALS[name])),
    ...(marks.some((mark) => mark >= FUSE) ? ['fuse'] : []),
    ...(shifts.length > 1 && goal?.kind !== 'guardian' ? ['tide'] : []),
  ];
}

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
    expect(stageOf(number).number).toBe(Math.ceil(number / 5));
  }
});

test('the route has every level, once', () => {
  expect(LEVELS.map(({ number }) => number)).toEqual([...new Set(ROUTE)]);
});

test.each([0, 32, -1, 1.5, NaN])('there is no level %s', (number) => {
  expect(findLevel(number)).toBeUndefined();
  expect(() => stageOf(number)).toThrow(`There is no level ${number}`);
});

test('no two levels share a shape', () => {
  expect(new Set(LEVELS.map(({ shape }) => shape)).size).toBe(LEVELS.length);
});

test('each city brings its idea in its first level, keeps it in the next three, and ends with its guardian', () => {
  ['soldier', 'veil', 'ice', 'lock', 'fuse', 'tide'].forEach((idea, city) => {
    // Level 1 teaches the link rule alone.
    const taught = STAGES[city].levels.slice(city === 0 ? 1 : 0, 4);
    expect(LEVELS.find((level) => ideasOf(level).includes(idea)).number).toBe(taught[0]);
    for (const number of taught) expect(ideasOf(findLevel(number))).toContain(idea);
  });
  for (const { place, levels } of STAGES) {
    const guarded = levels.filter((number) => findLevel(number).goal?.kind === 'guardian');
    expect(guarded).toEqual([levels.at(-1)]);
    expect(findLevel(guarded[0]).goal.place).toBe(place);
  }
});

test('only level 1 is bare, and no two neighbours have the same goal and the same tiles', () => {
  const plays = LEVELS.map((level) => [level.goal?.kind, ...ideasOf(level)].filter(Boolean).join());
  expect(plays.flatMap((play, index) => (play ? [] : ROUTE[index]))).toEqual([1]);
  plays.slice(1).forEach((play, before) => expect(play).not.toBe(plays[before]));
});

test('a level offers only relics that have been won, and each city starts with the newest', () => {
  for (const { number, relics = [] } of LEVELS) {
    const won = CITIES.slice(0, stageOf(number).number - 1);
    expect(won).toEqual(expect.arrayContaining(relics));
    if (stageOf(number).levels[0] === number) expect(relics[0]).toBe(won.at(-1));
    expect(relics.length > 0).toBe(won.length > 0);
  }
});

test('the cities use every shift rule, and each opens with its gem family', () => {
  const shifts = LEVELS.slice(0, -1).flatMap((level) => level.shifts);
  expect(new Set(shifts)).toEqual(new Set(SHIFT_RULES));
  GEM_FAMILIES.forEach((family, city) => {
    const gems = STAGES[city].levels.slice(0, 2).flatMap((level) => findLevel(level).gems);
    expect(gems).toEqual(expect.arrayContaining(family));
  });
});

test('every kind has four copies or more, until the finale deals all 35', () => {
  for (const { shape, gems, number } of LEVELS.slice(0, -1)) {
    expect(countPairs(parseBoard(shape)), `level ${number}`).toBeGreaterThanOrEqual(
      2 * gems.length,
    );
  }
  const { board } = dealLevel(LEVELS.at(-1), seededRandom(1));
  expect(board.cells.map((tile) => tile - markOf(tile))).toEqual(
    expect.arrayContaining(gemRange(1, GEM_COUNT)),
  );
});

test('boards fill an upright phone, and widen by at most a column from one level to the next', () => {
  const sizes = LEVELS.map(({ shape }) => {
    const { rows, cols } = parseBoard(shape);
    return { across: Math.min(rows, cols), down: Math.max(rows, cols) };
  });
  sizes.forEach(({ across, down }, index) => {
    expect([across <= 10, down <= 12, down / across >= 1.1]).toEqual([true, true, true]);
    expect([0, 1]).toContain(across - (sizes[index - 1] ?? { across }).across);
  });
});

describe.each(named(LEVELS))('level %i', (number, level) => {
  const rules = levelRules(level, false);
  const deals = Array.from({ length: 25 }, (_, seed) =>
    dealLevel(level, seededRandom(number, seed)),
  );

  test("is won by every deal's solution, which meets its goal with no dead end or burnt fuse", () => {
    for (const { board, solution } of deals) {
      let game = startGame(rules, board);
      for (const entry of links(solution)) {
        const before = game;
        game = step(game, entry).game;
        expect(game.clock.rangeMs).toBeGreaterThanOrEqual(before.clock.rangeMs);
      }
      expect([game.pairsLeft, game.quest?.left ?? 0, game.deadEnds]).toEqual([0, 0, undefined]);
    }
  });

  test('veils only covered gems, and asks as much of every deal', () => {
    const shape = parseBoard(level.shape);
    expect(
      cellsWhere(shape, (tile, cell) => markOf(tile) === VEIL && isExposed(shape, cell)),
    ).toEqual([]);
    const sizes = deals.map(({ board }) => level.goal && sizeOfGoal(level.goal, board));
    expect(new Set(sizes).size).toBe(1);
    expect(sizes[0]).not.toBe(0);
  });
});

test.each(Object.entries(DAILY_DESIGNS))('the daily %s fits either way up', (_, { shape }) => {
  const { rows, cols } = parseBoard(shape);
  expect(Math.max(rows, cols)).toBeLessThanOrEqual(10);
});

describe.each([
  ...LEVELS.map((level) => [`level ${level.number}`, level]),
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
    const { board, solution } = layout.number ? dealLevel(layout, random) : deal(layout, random);
    const rules = layout.number ? levelRules(layout, false) : rulesFor(layout);
    for (const made of [1, Math.floor(solution.length / 2), solution.length - 2]) {
      const game = fold(startGame(rules, board), links(solution.slice(0, made)));
      const shuffled = shuffle(game, random);
      // As the board stands: with no goal to end it early, and no guardian to change it.
      const standing = { ...rules, goal: undefined, shifts: shiftsOf(game) };
      const cleared = fold(
        { ...game, rules: standing, board: shuffled.board },
        links(shuffled.solution),
      );
      expect([cleared.pairsLeft, cleared.deadEnds]).toEqual([0, game.deadEnds]);
    }
  });
});
