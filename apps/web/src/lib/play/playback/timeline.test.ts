import { findPairs, parseBoard, parseLog, rulesFor } from '@raiders/engine';
import { expect, test } from 'vitest';
import { changeTimesOf, longestStalls, momentAt, openLinks, timelineOf } from './timeline.ts';

const match = (...runs) => ({
  board: parseBoard('1 1 2 2 3 3'),
  rules: rulesFor({ shifts: ['still'], timeLimitMs: 60_000 }, { pausable: true, props: 'bag' }),
  seats: runs.map(([outcome, log]) => ({ log: parseLog(log), result: { outcome } })),
});

const paused = timelineOf(
  match([
    'cleared',
    '1000 link 0 1\n2000 pause\n92000 resume\n93000 compass\n96000 link 2 3\n98000 link 4 5',
  ]),
  0,
);

test('a pause takes no time, and only changes of the board are steps', () => {
  expect(changeTimesOf(paused)).toEqual([0, 1000, 6000, 8000]);
  const left = [0, 999, 1000, 5999, 6000, 8000].map((ms) => momentAt(paused, ms).game.pairsLeft);
  expect(left).toEqual([3, 3, 2, 2, 1, 0]);
});

test('stalls come longest first', () => {
  expect(longestStalls(paused, 2)).toEqual([
    { from: 1000, to: 6000 },
    { from: 6000, to: 8000 },
  ]);
});

test('links in quick succession are no stalls', () => {
  const timeline = timelineOf(match(['cleared', '900 link 0 1\n920 link 2 3\n920 link 4 5']), 0);
  expect(longestStalls(timeline, 3)).toEqual([{ from: 0, to: 900 }]);
});

test('a run that timed out stalls until its clock ends, hourglass included', () => {
  const timeline = timelineOf(match(['timeout', '1000 link 0 1\n2000 hourglass']), 0);
  expect(longestStalls(timeline, 1)).toEqual([{ from: 1000, to: 90_000 }]);
});

test('a beaten racer plays until the winner clears, and an abandoned run until its last move', () => {
  const loser = ['unfinished', '500 link 0 1'];
  const winner = ['cleared', '1000 link 0 1\n2000 link 2 3\n3000 link 4 5'];
  expect(timelineOf(match(winner, loser), 1).duration).toBe(3000);
  expect(timelineOf(match(loser), 0).duration).toBe(500);
});

test('pages cover every open link, shortest first, and then start again', () => {
  const board = parseBoard('1 1 1 1');
  const [first, second, third] = [0, 1, 2].map((page) => openLinks(board, page));
  const shown = [...first.pairs, ...second.pairs];
  expect(shown.map(([from, to]) => to - from)).toEqual([1, 1, 1, 2, 2, 3]);
  expect(shown.toSorted()).toEqual(findPairs(board));
  expect(second).toMatchObject({ first: 5, total: 6 });
  expect(third).toEqual(first);
});
