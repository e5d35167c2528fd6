// `npm run bench -- machines` measures the same over many more runs.
import {
  deal,
  LEVELS,
  PACES,
  playBot,
  raceLayout,
  rulesFor,
  seededRandom,
  startGame,
} from '@raiders/engine';
import { LIMITS } from '@raiders/protocol';
import { expect, test } from 'vitest';
import { anyRankedGame, playScript } from '../../../../tests/support/imitators.ts';
import { linksOf } from './links.ts';
import { hasBurst, signalsOf } from './signals.ts';

const gameOf = (layout, random) => startGame(rulesFor(layout), deal(layout, random).board);

test.each([
  [{ takes: 'first', jitter: 0 }, ['even', 'flat', 'scanning']],
  [{ takes: 'last', jitter: 0.3 }, ['even', 'flat', 'scanning']],
  [{ takes: 'first', jitter: 0.9 }, ['flat', 'scanning']],
  [{ takes: 'any', jitter: 0 }, ['even', 'flat']],
  [{ takes: 'any', jitter: 0.3 }, ['even', 'flat']],
])('the script %j gives %j', (script, signals) => {
  const random = seededRandom(2);
  for (let run = 0; run < 15; run++) {
    const game = gameOf(raceLayout('medium', 'still', random), random);
    const log = playScript(game, { ...script, delayMs: 400 + 100 * run }, random);
    expect(signalsOf(linksOf(game, log))).toEqual(expect.arrayContaining(signals));
  }
});

test('a short run is not judged', () => {
  const random = seededRandom(3);
  const game = gameOf(LEVELS[0], random);
  const log = playScript(game, { takes: 'first', jitter: 0, delayMs: 500 }, random);
  expect(signalsOf(linksOf(game, log))).toEqual([]);
});

// The target of `npm run bench -- machines`, which has the runs to measure so small a rate.
test('at most one of 1,000 runs of our bots is held, and few are flagged', () => {
  const random = seededRandom(4);
  const counts = Array.from({ length: 1000 }, (_, run) => {
    const game = anyRankedGame(random);
    const log = playBot(game, PACES[run % 3], random);
    expect(hasBurst(log, LIMITS.minMsPerLink)).toBe(false);
    return signalsOf(linksOf(game, log)).length;
  });
  expect(counts.filter((count) => count > 1).length).toBeLessThanOrEqual(1);
  expect(counts.filter(Boolean).length).toBeLessThan(25);
});

test.each([
  ['twelve links right after another', (link) => 60_000 + link, 12, true],
  [
    'a burst, and then a wait before the last link',
    (link) => (link < 39 ? 100 * link : 60_000),
    40,
    true,
  ],
  ['eleven links right after another', (link) => 60_000 + link, 11, false],
  ['a link every 250 ms', (link) => 250 * (link + 1), 40, false],
])('%s is judged for bursts', (_, at, length, expected) => {
  const log = Array.from({ length }, (_, link) => ({ command: { kind: 'link' }, at: at(link) }));
  expect(hasBurst(log, 250)).toBe(expected);
});
