import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  countPairs,
  deal,
  findPairs,
  formatBoard,
  FUSE,
  gemOf,
  gemRange,
  ICE,
  inRandomOrder,
  LOCK,
  markOf,
  parseBoard,
  rulesFor,
  seededRandom,
  SHIFT_RULES,
  shiftRuleAt,
  shuffle,
  startGame,
  step,
  takePair,
  UndealableShape,
  VEIL,
} from './index.ts';

const BANK = { capMs: 60_000, pays: { burnt: -1 }, melts: 0, comboWindowMs: 3000 };
const rows = (text) => text.replaceAll(' / ', '\n');
const start = (board, shifts = ['still']) =>
  startGame(
    { ...rulesFor({ shifts, timeLimitMs: 60_000 }, { props: 'bag' }), version: 2, bank: BANK },
    board,
  );
const take = (game, [from, to], kind = 'link') =>
  step(game, { command: { kind, from, to }, at: 0 });

describe('a link', () => {
  test.each([
    ['melts ice beside it, and no other', '1 1 2i 3i / 4 4i 2 3', [0, 1], '. . 2 3i / 4 4 2 3'],
    ['melts no ice around the end of a row', '2 1 1 / 3i 2 3', [1, 2], '2 . . / 3i 2 3'],
    [
      'lifts a veil whose side it opens',
      '1 1 2 2 / 3 4v 5v 3 / 4 5 6 6',
      [0, 1],
      '. . 2 2 / 3 4 5v 3 / 4 5 6 6',
    ],
    ['burns every fuse down', '1 1 2f3 2 3f1 3', [0, 1], '. . 2f2 2 3 3'],
    ['takes a fuse with any twin', '1f1 1 2 2', [0, 1], '. . 2 2'],
    ['of keys opens every lock', 'K K L 1 L 1', [0, 1], '. . . 1 . 1'],
    ['leaves tiles at rest on a lock', '1 1 L 2 2 3i K K 3', [3, 4], '1 1 L 3 K K 3 . .', 'left'],
    ['of keys lets them slide on', 'K K L 1 1 2f5 2', [0, 1], '1 1 2f4 2 . . .', 'left'],
  ])('%s', (_, before, pair, after, rule = 'still') => {
    const { game } = take(start(parseBoard(rows(before)), [rule]), pair);
    expect(formatBoard(game.board)).toBe(rows(after));
  });

  test.each([
    ['frozen', '1i 1'],
    ['frozen', '1 1i', 'bomb'],
    ['veiled', '1 1v'],
    ['veiled', '1 2v'],
    ['not-a-pair', 'L L K K'],
    ['not-a-pair', 'K 1'],
  ])('is refused as %s on %s', (refusal, board, kind) => {
    expect(take(start(parseBoard(board)), [0, 1], kind).refusal).toBe(refusal);
  });

  test('that leaves only a frozen pair is a dead end', () => {
    const { game } = take(start(parseBoard('1 1 . 2i 2')), [0, 1]);
    expect([game.deadEnds, findPairs(game.board).length]).toEqual([1, 1]);
  });
});

// The rules again, the slow way, on the words of `formatBoard`. Only the slide is the engine's.

const SIDES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const gridOf = (board) =>
  formatBoard(board)
    .split('\n')
    .map((line) => line.split(' '));
const boardOf = (grid) => parseBoard(grid.map((row) => row.join(' ')).join('\n'));
const isOpen = (grid, row, col) => (grid[row]?.[col] ?? '.') === '.';
const faceOf = (word) => /^(K|\d+)(f\d+)?$/.exec(word)?.[1];

function joins(grid, [row, col], to, turns = 2) {
  return SIDES.some(([down, right]) => {
    for (let r = row + down, c = col + right; ; r += down, c += right) {
      if (r === to[0] && c === to[1]) return true;
      if (r < -1 || c < -1 || r > grid.length || c > grid[0].length) return false;
      if (!isOpen(grid, r, c)) return false;
      if (turns > 0 && joins(grid, [r, c], to, turns - 1)) return true;
    }
  });
}

function linksOf(grid) {
  const free = grid.flatMap((words, row) =>
    words.flatMap((word, col) => (faceOf(word) ? [[row, col]] : [])),
  );
  const faceAt = ([row, col]) => faceOf(grid[row][col]);
  return free.flatMap((from, index) =>
    free
      .slice(index + 1)
      .filter((to) => faceAt(from) === faceAt(to) && joins(grid, from, to))
      .map((to) => [from, to]),
  );
}

const cellsOf = (grid, link) => link.map(([row, col]) => row * grid[0].length + col);

function after(grid, link, rule) {
  const keys = grid[link[0][0]][link[0][1]] === 'K';
  const worn = grid.map((words, row) =>
    words.map((word, col) => {
      const beside = link.some(([r, c]) => Math.abs(r - row) + Math.abs(c - col) === 1);
      if (word === 'L' && keys) return '.';
      const melted = beside ? word.replace('i', '') : word;
      return melted.replace(/f(\d+)/, (_, links) => (links === '1' ? '' : `f${links - 1}`));
    }),
  );
  const rested = gridOf(takePair(boardOf(worn), ...cellsOf(grid, link), rule));
  return rested.map((words, row) =>
    words.map((word, col) =>
      SIDES.some(([down, right]) => isOpen(rested, row + down, col + right))
        ? word.replace('v', '')
        : word,
    ),
  );
}

/** Tries every order of links, for one that clears the board with no shuffle and no fuse burnt. */
function isClearable({ board, rules, pairs }) {
  const tried = new Set();
  return (function search(grid, left) {
    if (left === 0) return true;
    if (tried.has(String(grid))) return false;
    tried.add(String(grid));
    const last = grid.flat().flatMap((word, cell) => (word.endsWith('f1') ? [cell] : []));
    return linksOf(grid)
      .filter((link) => last.every((cell) => cellsOf(grid, link).includes(cell)))
      .some((link) => search(after(grid, link, shiftRuleAt(rules.shifts, pairs, left)), left - 1));
  })(gridOf(board), countPairs(board));
}

describe('against a brute-force solver', () => {
  test.each([
    '1 2 / 2 1',
    '1i 1i',
    '1 1 . 2i 2',
    '1f1 2f1 2 1',
    '# # # # # / # K L K # / # # # # #',
  ])('which finds no way to clear %s', (board) =>
    expect(isClearable(start(parseBoard(rows(board))))).toBe(false),
  );

  const mixes = fc.record({
    seed: fc.integer(),
    size: fc.constantFrom([3, 4], [4, 4], [4, 5]),
    rocks: fc.constantFrom(0, 2),
    locks: fc.constantFrom(0, 2, 4),
    marks: fc.array(fc.constantFrom(ICE, ICE, VEIL, VEIL, FUSE, 2 * FUSE, 4 * FUSE), {
      maxLength: 10,
      size: 'max',
    }),
  });

  /** Null where the obstacles fell so that no order of links could clear the shape. */
  function dealMix({ size: [height, width], rocks, locks, marks }, shifts, random) {
    const signs = [...'#'.repeat(rocks), ...'L'.repeat(locks)];
    const cells = inRandomOrder(
      Array.from({ length: height * width }, (_, cell) => signs[cell] ?? '1'),
      random,
    );
    const shape = Array.from({ length: height }, () => cells.splice(0, width).join(' ')).join('\n');
    try {
      return deal({ shape, gems: gemRange(1, 6), shifts, marks }, random).board;
    } catch (error) {
      if (error instanceof UndealableShape) return null;
      throw error;
    }
  }

  const gemsOf = ({ cells }) =>
    cells
      .map(gemOf)
      .filter((gem) => gem > 0)
      .toSorted();

  test.each([...SHIFT_RULES.map((rule) => [[rule]]), [SHIFT_RULES]])(
    'every deal and shuffle clears under %j, and the engine plays by the same rules',
    (shifts) => {
      const met = new Set();
      const holds = (mix) => {
        const random = seededRandom(mix.seed);
        const board = dealMix(mix, shifts, random);
        fc.pre(board !== null);
        for (const tile of board.cells)
          met.add(tile === LOCK ? LOCK : Math.min(markOf(tile), FUSE));
        let game = start(board, shifts);
        expect(isClearable(game)).toBe(true);

        while (game.pairsLeft > 0) {
          const shuffled = shuffle(game, random).board;
          expect(gemsOf(shuffled)).toEqual(gemsOf(game.board));
          expect(isClearable({ ...game, board: shuffled })).toBe(true);

          const grid = gridOf(game.board);
          const links = linksOf(grid);
          expect(findPairs(game.board)).toEqual(links.map((link) => cellsOf(grid, link)));
          const [link] = inRandomOrder(links, random);
          const expected = after(grid, link, shiftRuleAt(shifts, game.pairs, game.pairsLeft));
          const played = take(game, cellsOf(grid, link));
          game = played.game;
          const isStuck = game.pairsLeft > 0 && linksOf(expected).length === 0;
          expect(played.entry.shuffled !== undefined).toBe(isStuck);
          if (isStuck) expect(isClearable(game)).toBe(true);
          else expect(gridOf(game.board)).toEqual(expected);
        }
      };
      fc.assert(fc.property(mixes, holds), { seed: 18, numRuns: 40 });
      expect([...met]).toEqual(expect.arrayContaining([ICE, VEIL, FUSE, LOCK]));
    },
  );
});
