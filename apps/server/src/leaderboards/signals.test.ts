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
import { expect, test } from 'vitest';
import { anyRankedGame, playScript, withLagBursts } from '../../../../tests/support/imitators.ts';
import { linksOf } from '../matches/links.ts';
import { signalsOf } from './signals.ts';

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

test('none of 1,000 runs of our bots is held, with lag bursts or without, and few are flagged', () => {
  const random = seededRandom(4);
  const counts = Array.from({ length: 1000 }, (_, run) => {
    const game = anyRankedGame(random);
    const log = playBot(game, PACES[run % 3], random);
    return signalsOf(linksOf(game, run % 2 ? withLagBursts(log, random) : log)).length;
  });
  expect(Math.max(...counts)).toBeLessThan(2);
  expect(counts.filter(Boolean).length).toBeLessThan(25);
});
