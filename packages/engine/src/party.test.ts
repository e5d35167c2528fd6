import { expect, test } from 'vitest';
import { playTrials, summarise } from './difficulty.ts';
import { DIFFICULTIES, MAP_IDS, partyLayout, partyPoints, seededRandom } from './index.ts';

const play = (difficulty, map, pace, games) =>
  playTrials(partyLayout(difficulty, map, seededRandom(1)), pace, games, 1);

test.each(DIFFICULTIES)('%s rounds seldom dead-end', (difficulty) => {
  const onMaps = MAP_IDS.flatMap((map) => play(difficulty, map, 'expert', 15));
  for (const trials of [onMaps, play(difficulty, 'rectangle', 'expert', 100)])
    expect(summarise(trials).deadEndRate).toBeLessThan(0.1);
});

test('a beginner finishes an easy round, a regular a normal one, and only an expert is sure of a hard one', () => {
  const finishes = (difficulty, pace) => summarise(play(difficulty, 'rectangle', pace, 40)).winRate;
  expect(finishes('easy', 'beginner')).toBeGreaterThan(0.8);
  expect(finishes('normal', 'regular')).toBeGreaterThan(0.8);
  expect(finishes('hard', 'beginner')).toBeLessThan(0.5);
  expect(finishes('hard', 'expert')).toBeGreaterThan(0.9);
});

test('every link earns points, and each place among finishers earns more than the next', () => {
  const finishers = Array.from({ length: 200 }, (_, i) => partyPoints(24, i + 1, 200));
  expect([finishers[0], finishers[199], new Set(finishers).size]).toEqual([3400, 2600, 200]);
  expect([partyPoints(23, null, 200), partyPoints(24, 1, 1)]).toEqual([2300, 3400]);
});
