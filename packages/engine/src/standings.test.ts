import { expect, test } from 'vitest';
import {
  deal,
  finishLine,
  fold,
  parseBoard,
  parseLog,
  placesOf,
  RACE_GRACE_MS,
  raceLayout,
  rulesFor,
  seededRandom,
  SHIFT_RULES,
  startGame,
} from './index.ts';

const RULES = rulesFor({ shifts: ['still'], timeLimitMs: 60_000 });
const seat = (facts, log = '') =>
  fold(startGame(RULES, parseBoard('1 1 2 2 3 3'), facts), parseLog(log.replaceAll('; ', '\n')));
const idle = (team) => seat({ team });
const cleared = (team, at) => seat({ team }, `1 link 0 1; 2 link 2 3; ${at} link 4 5`);
const resigned = (team, at) => seat({ team }, `${at} resign`);

test.each([
  ['two teams, at the first clear', [idle(0), cleared(0, 9), idle(1), idle(1)], 9],
  ['three teams, after the grace', [cleared(0, 9), idle(1), idle(2)], 9 + RACE_GRACE_MS],
  [
    'three teams, once each has cleared',
    [cleared(0, 9), idle(0), cleared(1, 11), cleared(2, 10)],
    11,
  ],
  ['a team that has a player left', [resigned(0, 5), idle(0), idle(1), idle(1)], 60_000],
  ['a team that has none', [resigned(0, 5), resigned(0, 7), idle(1), idle(1)], 7],
])('the finish line of %s', (_, games, end) => expect(finishLine(games)).toBe(end));

test('each seat has the place of its team, which its best seat earns', () => {
  const games = [resigned(0, 3), cleared(1, 10), idle(2), cleared(0, 9), idle(1), idle(2)];
  expect(placesOf(games)).toEqual([1, 2, 3, 1, 2, 3]);
});

test('a head start counts in the standings', () => {
  const ahead = seat({
    headStart: [
      [0, 1],
      [2, 3],
    ],
  });
  expect(placesOf([seat({}, '1 link 0 1'), ahead])).toEqual([2, 1]);
});

test.each(SHIFT_RULES)('the rest of the solution clears a head start: %s', (shift) => {
  const random = seededRandom(1);
  const layout = raceLayout('small', shift, random);
  const { board, solution } = deal(layout, random);
  const game = startGame(rulesFor(layout), board, { headStart: solution.slice(0, 9) });
  expect(game).toMatchObject({ pairs: 24, pairsLeft: 15, links: 0, head: 0 });
  const rest = solution
    .slice(9)
    .map(([from, to]) => ({ command: { kind: 'link', from, to }, at: 1 }));
  expect(fold(game, rest).pairsLeft).toBe(0);
});
