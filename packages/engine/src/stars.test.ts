import { expect, test } from 'vitest';
import {
  EMPTY_BAG,
  findLevel,
  finishLevel,
  fold,
  levelRules,
  LEVELS,
  mayWinCrown,
  medalOfLevel,
  NO_PROGRESS,
  parseBoard,
  parseLog,
  scoreOf,
  starsOf,
  startGame,
} from './index.ts';
import { FORMER_EDITIONS } from './levels/former.ts';

const level = findLevel(2);
const THREE_LINKS = '1000 link 0 1\n2000 link 2 3\n3000 link 4 5';
const played = (terms, log = THREE_LINKS, relaxed = false) =>
  fold(
    startGame(levelRules({ shifts: ['still'], ...terms }, relaxed), parseBoard('1 1 2 2 3 3')),
    parseLog(log),
  );

test('every earlier edition of a level is on record', () => {
  for (const { number, edition } of LEVELS)
    expect(FORMER_EDITIONS[number]?.length ?? 0).toBe(edition - 1);
});

test('a game earns its stars by the edition that it began in', () => {
  const [former, today] = [1, 2].map((edition) => played({ edition, timeLimitMs: 500_000 }));
  for (const game of [former, today]) expect(scoreOf(game).total).toBeLessThan(level.stars[1]);
  expect([starsOf(level, former), starsOf(level, today)]).toEqual([3, 2]);
});

test('a medal from an earlier edition is kept, and its time wins no other', () => {
  // In level 31's first edition, gold was under 236 s and master under 154 s.
  expect(medalOfLevel(31, { 1: 200_000 })).toBe('gold');
  expect(medalOfLevel(31, { 1: 200_000, 2: 190_000 })).toBe('gold');
  expect(medalOfLevel(31, { 1: 200_000, 2: 60_000 })).toBe('master');
  // Level 9 is quicker now.
  expect(medalOfLevel(9, { 1: 140_000 })).toBeUndefined();
  expect(medalOfLevel(12, { 1: 70_000 })).toBe('silver');
});

test.each([
  ['seconds', 3, 2],
  ['links', 3, 2],
  ['combo', 3, 4],
  ['score', 2970, 2971],
])('a crown for %s is won at %i, and not at %i', (kind, met, missed) => {
  const game = played({ edition: 2, timeLimitMs: 60_000 });
  const wins = (target) => mayWinCrown({ ...level, crown: { kind, target } }, game);
  expect([wins(met), wins(missed)]).toEqual([true, false]);
});

test("a crown needs a clock, no prop, today's edition and the treasure, and is then kept", () => {
  const easy = { ...level, crown: { kind: 'links', target: 9 } };
  const terms = { edition: 2, timeLimitMs: 60_000 };
  const games = [
    played(terms),
    played(terms, THREE_LINKS, true),
    played(terms, `0 compass\n${THREE_LINKS}`),
    played({ ...terms, edition: 1 }),
  ];
  expect(games.map((game) => mayWinCrown(easy, game))).toEqual([true, false, false, false]);

  const finish = (before, crown, hasTreasure) =>
    finishLevel(
      easy,
      before,
      EMPTY_BAG,
      { clear: { stars: 1, score: 1, timeMs: 1, crown } },
      { hasTreasure },
    ).progress;
  expect(finish(NO_PROGRESS, true, false).crown).toBe(false);
  expect(finish(finish(NO_PROGRESS, true, true), false, true).crown).toBe(true);
});
