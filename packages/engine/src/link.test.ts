import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findLink, findPairs, formatBoard, parseBoard } from './index.ts';
import cases from './link-cases.json';

const distance = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
const measure = (path) =>
  path && {
    length: path.slice(1).reduce((sum, point, i) => sum + distance(point, path[i]), 0),
    turns: path.length - 2,
  };

function tileAt({ rows, cols, cells }, row, col) {
  if (row < -1 || col < -1 || row > rows || col > cols) return undefined;
  return row < 0 || col < 0 || row === rows || col === cols ? 0 : cells[row * cols + col];
}

/** Walks every path cell by cell, and shares nothing with the bridge scan. */
function exhaustiveSearch(board, from, to) {
  const { cols, cells } = board;
  if (from === to || cells[from] <= 0 || cells[from] !== cells[to]) return null;
  const found = [];
  const walk = (row, col, heading, length, turns) => {
    [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ].forEach(([down, right], next) => {
      const turned = turns + (heading !== null && next !== heading ? 1 : 0);
      if (turned > 2 || (heading !== null && next === (heading + 2) % 4)) return;
      const [r, c] = [row + down, col + right];
      if (r === Math.floor(to / cols) && c === to % cols)
        found.push({ length: length + 1, turns: turned });
      else if (tileAt(board, r, c) === 0) walk(r, c, next, length + 1, turned);
    });
  };
  walk(Math.floor(from / cols), from % cols, null, 0, 0);
  return found.sort((a, b) => a.length - b.length || a.turns - b.turns)[0] ?? null;
}

/** Runs from tile to tile over empty cells, and turns at every inner point. */
function isWalkable(board, path, from, to) {
  const cellOf = ({ row, col }) => row * board.cols + col;
  const vertical = path.slice(1).map((point, i) => point.col === path[i].col);
  const crossed = path.slice(1).flatMap((b, i) => {
    const a = path[i];
    if (a.row !== b.row && a.col !== b.col) return [NaN];
    return Array.from({ length: distance(a, b) }, (_, n) =>
      tileAt(
        board,
        a.row + Math.sign(b.row - a.row) * (n + 1),
        a.col + Math.sign(b.col - a.col) * (n + 1),
      ),
    );
  });
  return (
    cellOf(path[0]) === from &&
    cellOf(path.at(-1)) === to &&
    crossed.slice(0, -1).every((tile) => tile === 0) &&
    vertical.every((value, i) => value !== vertical[i + 1])
  );
}

const boards = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 7 }))
  .chain(([rows, cols]) =>
    fc
      .array(fc.constantFrom(0, 0, 0, -1, 1, 1, 2), {
        minLength: rows * cols,
        maxLength: rows * cols,
      })
      .map((cells) => ({ rows, cols, cells })),
  );

describe('findLink', () => {
  test.each(cases)('$name', ({ board, from, to, link }) => {
    expect(measure(findLink(parseBoard(board.join('\n')), from, to))).toEqual(link);
  });

  test('puts the ring at -1', () => {
    expect(findLink(parseBoard('1 2 1\n2 2 2'), 0, 2)).toEqual([
      { row: 0, col: 0 },
      { row: -1, col: 0 },
      { row: -1, col: 2 },
      { row: 0, col: 2 },
    ]);
  });

  test.each([-1, 2, 0.5, NaN])('links nothing with cell %s, which is off the board', (cell) => {
    expect(findLink(parseBoard('1 1'), 0, cell)).toBeNull();
    expect(findLink(parseBoard('1 1'), cell, cell)).toBeNull();
  });

  test('agrees with an exhaustive search, as does findPairs', () => {
    const agrees = (board) => {
      const linkable = [];
      for (const from of board.cells.keys()) {
        for (const to of board.cells.keys()) {
          const path = findLink(board, from, to);
          const best = exhaustiveSearch(board, from, to);
          if (!path && !best) continue;
          expect(measure(path)).toEqual(best);
          expect(isWalkable(board, path, from, to)).toBe(true);
          if (from < to) linkable.push([from, to]);
        }
      }
      expect(findPairs(board)).toEqual(linkable);
    };
    fc.assert(fc.property(boards, agrees), { seed: 1, numRuns: 400 });
  });
});

test('findPairs sees a gem whose third and fourth copies alone link', () => {
  expect(findPairs(parseBoard('1 # # # #\n# # 1 # #\n# # # # #\n# 1 1 # #'))).toEqual([[16, 17]]);
});

describe('parseBoard', () => {
  test('reads what formatBoard writes', () => {
    fc.assert(
      fc.property(boards, (board) => void expect(parseBoard(formatBoard(board))).toEqual(board)),
      { seed: 2 },
    );
  });

  test('takes CRLF and indentation', () => {
    expect(parseBoard('\r\n  1  #\r\n  . 35\r\n').cells).toEqual([1, -1, 0, 35]);
  });

  test.each([
    ['1 1\n1', /Row 2/],
    ['1 36', /"36"/],
    ['1 0', /"0"/],
    ['', /not a cell/],
  ])('refuses %j', (text, message) => expect(() => parseBoard(text)).toThrow(message));
});
