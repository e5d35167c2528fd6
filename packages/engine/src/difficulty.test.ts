import { expect, test } from 'vitest';
import { mean, measureLevel, playTrials, summarise } from './difficulty.ts';
import {
  dailyLayoutOf,
  dealLevel,
  fold,
  levelRules,
  LEVELS,
  MAP_IDS,
  mapLayout,
  playBot,
  RACE_SIZES,
  raceLayout,
  seededRandom,
  SHIFT_RULES,
  STAGES,
  startGame,
} from './index.ts';
import { DAILY_DESIGNS } from './levels/daily.ts';

const regular = new Map(LEVELS.map((level) => [level, measureLevel(level, 'regular', 30)]));
const expert = new Map(LEVELS.map((level) => [level, measureLevel(level, 'expert', 30)]));
const clockUsed = (level) => regular.get(level).clockUsed;
const levelsOf = (stage) => LEVELS.filter(({ number }) => stage.levels.includes(number));
const named = (levels) => levels.map((level) => [level.number, level]);

test.each(named(levelsOf(STAGES[0])))(
  'a beginner wins level %i, mostly with two stars',
  (_, level) => {
    const { winRate, twoStarRate } = measureLevel(level, 'beginner', 50);
    expect(winRate).toBeGreaterThanOrEqual(0.9);
    expect(twoStarRate).toBeGreaterThan(0.75);
  },
);

test.each(named(LEVELS))('a regular wins level %i, and an expert earns three stars', (_, level) => {
  expect(regular.get(level).winRate).toBeGreaterThanOrEqual(0.6);
  expect(expert.get(level).threeStarRate).toBeGreaterThanOrEqual(0.5);
  expect(level.stars[0]).toBeLessThan(level.stars[1]);
});

test('a crown takes an expert about three tries, and is beyond a regular', () => {
  const rates = LEVELS.map((level) => expert.get(level).crownRate);
  expect(Math.abs(mean(rates, Number) - 1 / 3)).toBeLessThan(0.05);
  // Thirty games tell little of one level. `pnpm difficulty` measures them one by one.
  expect([Math.min(...rates) > 0.05, Math.max(...rates) < 0.65]).toEqual([true, true]);
  const bySpeed = LEVELS.filter(({ crown }) => crown.kind !== 'links');
  expect(mean(bySpeed, (level) => regular.get(level).crownRate)).toBeLessThan(0.02);
});

test.each(named(LEVELS))('a beginner finishes level %i with no clock', (number, level) => {
  const random = seededRandom(number);
  const opening = startGame(levelRules(level, true), dealLevel(level, random).board);
  const game = fold(opening, playBot(opening, 'beginner', random));
  expect([game.pairsLeft, game.quest?.left ?? 0]).toEqual([0, 0]);
});

test.each(named(LEVELS))("level %i's silver medal is a regular's time", (_, level) => {
  const [bronze, silver, gold, master] = level.medals;
  expect(Math.abs(silver / regular.get(level).medianSeconds - 1)).toBeLessThan(0.15);
  expect(bronze > silver && silver > gold && gold > master).toBe(true);
});

test('each stage takes more of the clock than the one before', () => {
  const shares = STAGES.map(levelsOf).map((levels) => mean(levels, clockUsed));
  shares.slice(1).forEach((share, before) => expect(share).toBeGreaterThan(shares[before]));
});

test('the first level of each city is gentler than the city as a whole', () => {
  for (const levels of STAGES.slice(0, -1).map(levelsOf)) {
    expect(clockUsed(levels[0])).toBeLessThan(mean(levels, clockUsed));
  }
});

test('a regular earns three stars early on, and hardly ever late', () => {
  const rates = STAGES.map(levelsOf).map((levels) =>
    mean(levels, (level) => regular.get(level).threeStarRate),
  );
  expect(Math.min(...rates.slice(0, 2))).toBeGreaterThan(0.5);
  expect(Math.max(...rates.slice(4))).toBeLessThan(0.05);
});

// A rate near 7% needs about a thousand games to be told from 10%, so boards are pooled here and
// each has only a loose bound of its own. `pnpm difficulty` measures them one by one.
function expectFewDeadEnds(figures) {
  expect(mean(figures, ({ deadEndRate }) => deadEndRate)).toBeLessThan(0.1);
  expect(Math.max(...figures.map(({ deadEndRate }) => deadEndRate))).toBeLessThan(0.25);
}

test.each(RACE_SIZES)('%s races seldom dead-end', { timeout: 30_000 }, (size) => {
  const layouts = SHIFT_RULES.map((shift) => raceLayout(size, shift, seededRandom(1)));
  expectFewDeadEnds(
    layouts.map((layout, seed) => summarise(playTrials(layout, 'expert', 30, seed))),
  );
});

test('maps seldom dead-end, and a beginner usually finishes', { timeout: 30_000 }, () => {
  const figures = MAP_IDS.map((map, seed) =>
    summarise(playTrials(mapLayout(map, seededRandom(1)), 'beginner', 20, seed)),
  );
  expectFewDeadEnds(figures);
  expect(mean(figures, ({ winRate }) => winRate)).toBeGreaterThan(0.9);
});

test('daily boards seldom dead-end, and a beginner usually finishes', { timeout: 30_000 }, () => {
  const figures = Object.values(DAILY_DESIGNS).map((design, seed) =>
    summarise(playTrials(dailyLayoutOf(design, seededRandom(1)), 'beginner', 30, seed)),
  );
  expectFewDeadEnds(figures);
  expect(Math.min(...figures.map(({ winRate }) => winRate))).toBeGreaterThan(0.8);
});
