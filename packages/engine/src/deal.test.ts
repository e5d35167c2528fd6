import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  deal,
  findPairs,
  fold,
  gemRange,
  inRandomOrder,
  parseBoard,
  rulesFor,
  seededRandom,
  SHIFT_RULES,
  UndealableShape,
  shuffle,
  startGame,
  step,
} from './index.ts';

const link = ([from, to]) => ({ command: { kind: 'link', from, to }, at: 0 });
const start = (shifts, board) => startGame(rulesFor({ shifts, timeLimitMs: 1000 }), board);
const census = (board) => board.cells.toSorted((a, b) => a - b);
const rocks = (board) => board.cells.map((tile) => tile === -1);

function rockyShape(rows, cols, rockCount, random) {
  const marks = Array.from({ length: rows * cols }, (_, cell) => (cell < rockCount ? '#' : '1'));
  const cells = inRandomOrder(marks, random);
  return Array.from({ length: rows }, (_, row) =>
    cells.slice(row * cols, (row + 1) * cols).join(' '),
  ).join('\n');
}

function expectSolves(game, solution) {
  for (const pair of solution) {
    const result = step(game, link(pair));
    expect(result.ok).toBe(true);
    expect(result.entry.shuffled).toBeUndefined();
    game = result.game;
  }
  expect(game.pairsLeft).toBe(0);
}

const everyRule = [...SHIFT_RULES.map((rule) => [[rule]]), [SHIFT_RULES]];

test.each(everyRule)('deals and shuffles clear under %j', (shifts) => {
  const sizes = fc.constantFrom([4, 6, 0], [5, 8, 2], [6, 8, 4], [10, 14, 0], [10, 14, 10]);
  const clears = (seed, [rows, cols, rockCount], played) => {
    const random = seededRandom(seed);
    const shape = rockyShape(rows, cols, rockCount, random);
    const { board, solution } = deal({ shape, gems: gemRange(1, 12), shifts }, random);
    let game = start(shifts, board);
    expectSolves(game, solution);

    while (game.links < Math.floor(played * (game.pairs - 1))) {
      game = fold(game, [link(inRandomOrder(findPairs(game.board), random)[0])]);
    }
    const shuffled = shuffle(game, random);
    expect(census(shuffled.board)).toEqual(census(game.board));
    expect(rocks(shuffled.board)).toEqual(rocks(board));
    expectSolves({ ...game, board: shuffled.board }, shuffled.solution);
  };
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(fc.property(fc.integer(), sizes, share, clears), { seed: 3, numRuns: 25 });
});

test('a shuffle moves tiles off cells that rocks have made hopeless', () => {
  const opening = parseBoard('1 2 # 3\n2 # 3 1');
  const game = {
    ...start(['still'], opening),
    board: parseBoard('. 1 # .\n. # 1 .'),
    pairsLeft: 1,
  };
  expect(findPairs(game.board)).toEqual([]);
  const { board, solution } = shuffle(game, seededRandom(1));
  expectSolves({ ...game, board }, solution);
});

test.each([
  ['a walled-in gem', '1 # # #\n# # 1 #\n# # # #'],
  ['an odd number of gems', '1 1 1'],
  ['no gem', '. #'],
])('a shape with %s gets a named error', (_, shape) => {
  expect(() => deal({ shape, gems: [1], shifts: ['still'] }, seededRandom(1))).toThrow(
    UndealableShape,
  );
});

test('shares pairs evenly, and few of them are neighbours', () => {
  const random = seededRandom(4);
  const shape = rockyShape(10, 14, 0, random);
  const { board, solution } = deal({ shape, gems: gemRange(1, 35), shifts: ['still'] }, random);
  expect(census(board)).toEqual(gemRange(1, 35).flatMap((gem) => [gem, gem, gem, gem]));
  expect(solution.filter(([a, b]) => [1, 14].includes(Math.abs(a - b))).length).toBeLessThan(7);
});
