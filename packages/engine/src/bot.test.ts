import { expect, test } from 'vitest';
import { playTrials, summarise } from './difficulty.ts';
import {
  deal,
  fold,
  formatLog,
  gemRange,
  LEVELS,
  PACES,
  parseBoard,
  parseLog,
  playBot,
  raceLayout,
  rulesFor,
  seededRandom,
  startGame,
} from './index.ts';

const race = raceLayout('medium', 'still', seededRandom(1));
const start = (layout, options) =>
  startGame(rulesFor(layout, options), deal(layout, seededRandom(1)).board);
const startOn = (text) => startGame(rulesFor(race), parseBoard(text));

test.each(PACES)('the %s writes a log that is legal and survives storage', (pace) => {
  const game = start(LEVELS.at(-1), { relaxed: true });
  const log = playBot(game, pace, seededRandom(2));
  expect(log.every(({ command }) => command.kind === 'link')).toBe(true);
  expect(parseLog(formatLog(log))).toEqual(log);
  expect(fold(game, log).pairsLeft).toBe(0);
});

test('the seed decides the game', () => {
  const play = (seed) => playBot(start(race), 'regular', seededRandom(seed));
  expect(play(1)).toEqual(play(1));
  expect(play(1)).not.toEqual(play(2));
});

test('stops when time runs out', () => {
  const game = start({ ...race, timeLimitMs: 30_000 });
  const end = fold(game, playBot(game, 'regular', seededRandom(1)));
  expect(end.links).toBeGreaterThan(0);
  expect(end.pairsLeft).toBeGreaterThan(0);
});

test('records the reshuffle after a dead end', () => {
  const log = playBot(startOn('1 2 3\n2 1 3'), 'expert', seededRandom(1));
  expect(log.map((entry) => 'shuffled' in entry)).toEqual([true, false, false]);
});

test('makes no move on a board with no link', () => {
  expect(playBot(startOn('1 2\n2 1'), 'expert', seededRandom(1))).toEqual([]);
});

test('notices neighbours before a pair that needs a detour', () => {
  const game = startOn('1 2 2 1');
  const firsts = Array.from(
    { length: 100 },
    (_, seed) => playBot(game, 'expert', seededRandom(seed))[0],
  );
  const neighbours = firsts.filter(({ command }) => game.board.cells[command.from] === 2);
  expect(neighbours.length).toBeGreaterThan(70);
});

test.each([
  ['beginner', 10, 15],
  ['regular', 20, 30],
  ['expert', 45, 70],
])('the %s makes %i to %i links a minute in the default race', (pace, least, most) => {
  const { linksPerMinute } = summarise(playTrials(race, pace, 30, 1));
  expect(linksPerMinute).toBeGreaterThan(least);
  expect(linksPerMinute).toBeLessThan(most);
});

test('more kinds, or sliding tiles, slow the search', () => {
  const speed = (change) =>
    summarise(playTrials({ ...race, ...change }, 'expert', 30, 1)).linksPerMinute;
  expect(speed({ gems: gemRange(1, 20) })).toBeLessThan(0.95 * speed({}));
  expect(speed({ shifts: ['down'] })).toBeLessThan(0.95 * speed({}));
});
