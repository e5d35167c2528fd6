import { expect, test } from 'vitest';
import { measureMedals } from './difficulty.ts';
import {
  botRatingNear,
  compareRuns,
  deal,
  medalOf,
  nextMedal,
  POINTS_PER_LOG_TIME,
  raceLayout,
  recordBot,
  rulesFor,
  seededRandom,
  SPRINT_MEDALS,
  startGame,
  tierOf,
} from './index.ts';

const layout = raceLayout('medium', 'still', seededRandom(1));

test('there is a bot at every hundred points, each faster than the last by the same share', () => {
  expect([-40, 0, 1549, 1550, 9000].map(botRatingNear)).toEqual([100, 100, 1500, 1600, 4500]);
  const opening = startGame(rulesFor(layout), deal(layout, seededRandom(2)).board);
  const [slow, middle, fast] = [100, 1500, 2900].map(
    (rating) => recordBot(opening, rating, seededRandom(3)).times,
  );
  expect([slow, middle, fast].map(({ length }) => length)).toEqual([40, 40, 40]);
  expect(slow.at(-1) / middle.at(-1)).toBeCloseTo(Math.exp(1400 / POINTS_PER_LOG_TIME), 3);
  expect(middle.at(-1) / fast.at(-1)).toBeCloseTo(Math.exp(1400 / POINTS_PER_LOG_TIME), 3);
});

test.each([
  ['a faster clear', 'cleared', 4, 90, [20, 40, 60, 100], true, 100 / 90],
  ['a dead heat', 'cleared', 4, 100, [20, 40, 60, 100], true, 1],
  ['a slower clear', 'cleared', 4, 101, [20, 40, 60, 100], false, 100 / 101],
  [
    'a clear against a bot that ran out of time',
    'cleared',
    4,
    190,
    [1, 2, 210, 300],
    true,
    300 / 190,
  ],
  ['a time-out after a quick start', 'timeout', 3, 10, [20, 40, 60, 100], false, 60 / 200],
  ['a time-out with more links', 'timeout', 3, 199, [20, 40, 210, 300], true, 210 / 200],
  ['as many links, and the last sooner', 'timeout', 2, 30, [20, 40, 210, 300], true, 40 / 200],
  ['as many links, and the last later', 'timeout', 2, 50, [20, 40, 210, 300], false, 40 / 200],
  ['no link', 'timeout', 0, 0, [210, 220, 230, 300], false, 0],
  ['resigning in the lead', 'resigned', 3, 5, [20, 40, 210, 300], false, 0],
])('comparing runs: %s', (_, outcome, links, timeMs, times, won, speed) => {
  expect(compareRuns({ outcome, links, timeMs }, { strength: 1000, times }, 200)).toEqual({
    won,
    strength: 1000 + POINTS_PER_LOG_TIME * Math.log(speed),
  });
});

test('a tier begins at its floor', () => {
  expect([0, 799, 800, 1500, 2599, 2600, 4500].map(tierOf)).toEqual([0, 0, 1, 2, 4, 5, 5]);
});

test.each([
  [null, undefined, 'bronze'],
  [40_000, undefined, 'bronze'],
  [39_999, 'bronze', 'silver'],
  [10_000, 'gold', 'master'],
  [9999, 'master', undefined],
])('a best of %s ms holds %s, and %s is next', (bestMs, held, next) => {
  const times = [40, 30, 20, 10];
  expect([medalOf(times, bestMs), nextMedal(times, bestMs)?.medal]).toEqual([held, next]);
});

test("the sprint's medals are the times that bots take", () => {
  measureMedals(layout, 31).forEach((seconds, medal) =>
    expect(Math.abs(seconds / SPRINT_MEDALS[medal] - 1)).toBeLessThan(0.1),
  );
});
