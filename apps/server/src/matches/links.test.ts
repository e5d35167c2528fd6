import { parseBoard, parseLog, rulesFor, startGame } from '@raiders/engine';
import { expect, test } from 'vitest';
import { linksOf } from './links.ts';

const BOARD = parseBoard(`
  5 # 5 # 1 1
  2 . 2 # 3 .
  4 . . # # 3
  # # . 4 6 6`);
const opening = startGame(
  rulesFor({ shifts: ['still'], timeLimitMs: 60_000 }, { pausable: true }),
  BOARD,
);
const linksIn = (...lines: string[]) => linksOf(opening, parseLog(lines.join('\n')));

test('each link has its kind, and the time since the one before', () => {
  const links = linksIn(
    '1000 link 4 5',
    '1500 link 6 8',
    '3500 link 10 17',
    '6500 link 12 21',
    '7000 link 0 2',
  );
  expect(links.map(({ kind, gapMs }) => [kind, gapMs])).toEqual([
    ['neighbours', null],
    ['straight', 500],
    ['one-turn', 2000],
    ['two-turns', 3000],
    ['outside', 500],
  ]);
});

test('a link after a pause, or beside a clamped one, has no time of its own', () => {
  const paused = linksIn('1000 link 4 5', '1100 pause', '9000 resume', '9500 link 6 8');
  expect(paused.map(({ gapMs }) => gapMs)).toEqual([null, null]);
  const burst = linksIn(
    '1000 link 4 5',
    '~8000 link 6 8',
    '~8000 link 10 17',
    '9200 link 12 21',
    '9900 link 0 2',
  );
  expect(burst.map(({ gapMs }) => gapMs)).toEqual([null, null, null, null, 700]);
});
