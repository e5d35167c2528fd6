import { beforeAll, describe, expect, test } from 'vitest';
import { HABITS, measureClubWins, playDailyBoards } from './club-trials.ts';
import { mean } from './difficulty.ts';
import { fairPointsOf, nextPar, PACES, plainPointsOf, weekPointsOf } from './index.ts';

const clear = (seconds, more = {}) => ({
  cleared: true,
  times: Array(40).fill(1000 * seconds),
  logSpeed: null,
  par: null,
  ...more,
});

test('plain points go by time, and any clear beats any try that does not clear', () => {
  expect([60, 100, 3000].map((seconds) => plainPointsOf(clear(seconds)))).toEqual([880, 800, 200]);
  expect(plainPointsOf(clear(10, { cleared: false }))).toBe(160);
  expect(plainPointsOf(clear(10, { cleared: false, times: [] }))).toBe(0);
});

test("fair points go by the share of one's own par, within bounds", () => {
  const at = (share) => fairPointsOf(clear(100, { logSpeed: Math.log(share) - 8, par: -8 }));
  expect([0.01, 0.8, 1, 1.2, 5].map(at)).toEqual([200, 800, 1000, 1200, 1500]);
  expect(fairPointsOf(clear(100, { logSpeed: -8 }))).toBe(plainPointsOf(clear(100)));
});

test('the best five days count', () => {
  expect(weekPointsOf([900, null, 100, 800, 700, 600, 500])).toBe(3500);
  expect(weekPointsOf([null, 300])).toBe(300);
});

test('par falls slowly, and never lags far behind a form that rises', () => {
  const par = nextPar(-8);
  expect(nextPar(null)).toBeNull();
  expect(nextPar(-9, { par, weeksAgo: 4 })).toBeCloseTo(par - 0.08);
  expect(nextPar(-7, { par, weeksAgo: 0 })).toBeCloseTo(nextPar(-7) - 0.08);
});

// One club's shares stray by about five points, so this takes the mean of two. `pnpm difficulty` gives the range.
describe('over 200 weeks in clubs of three bots', () => {
  let clubs;
  beforeAll(() => void (clubs = [1, 2].map((seed) => playDailyBoards(PACES, 200, seed))));

  test.each(PACES)('the %s wins 20–45%%, more by improving and less by sandbagging', (pace) => {
    const member = PACES.indexOf(pace);
    const winsWith = (habit) =>
      mean(clubs, (games) => measureClubWins(games, { [member]: habit })[member]);
    const steady = winsWith(HABITS.steady);
    expect(steady).toBeGreaterThanOrEqual(0.2);
    expect(steady).toBeLessThanOrEqual(0.45);
    expect(winsWith(HABITS.improving)).toBeGreaterThan(steady);
    expect(winsWith(HABITS.sandbagging)).toBeLessThan(steady);
  });
});
