import { expect, test } from 'vitest';
import { playTrials, summarise } from './difficulty.ts';
import { DIFFICULTIES, MAP_IDS, partyLayout, finishBonus, seededRandom } from './index.ts';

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

test('each place among finishers earns more than the next', () => {
  const bonuses = Array.from({ length: 200 }, (_, i) => finishBonus(i + 1, 200));
  expect([bonuses[0], bonuses[199], new Set(bonuses).size]).toEqual([1000, 200, 200]);
  expect(finishBonus(1, 1)).toBe(1000);
});
