import { expect, test } from 'vitest';
import { measureEvenedDuels } from './difficulty.ts';
import {
  copyOf,
  dailyLayout,
  deal,
  formOf,
  leadsOf,
  linkTimesOf,
  logSpeedOfTry,
  parseLog,
  raceLayout,
  rulesFor,
  seededRandom,
  SHIFT_RULES,
  startGame,
  step,
} from './index.ts';

const random = seededRandom(1);
const outlineOf = ({ cells }) => cells.map((tile) => Math.min(tile, 1));
const gemsOf = ({ cells }) => new Set(cells);

test.each([
  ...SHIFT_RULES.map((shift) => [shift, raceLayout('small', shift, random)]),
  ...Array.from({ length: 12 }, (_, day) => [`day ${day}`, dailyLayout(random)]),
])('a copy is cleared by the same links, mirrored (%s)', (_, layout) => {
  const { board, solution } = deal(layout, random);
  for (let copies = 0; copies < 6; copies++) {
    const copy = copyOf({ board, headStart: solution }, layout.shifts, random);
    expect(copy.board).not.toEqual(board);
    expect([outlineOf(copy.board), gemsOf(copy.board)]).toEqual([outlineOf(board), gemsOf(board)]);
    let game = startGame(rulesFor(layout), copy.board);
    for (const [from, to] of copy.headStart)
      ({ game } = step(game, { command: { kind: 'link', from, to }, at: 0 }));
    expect(game.pairsLeft).toBe(0);
  }
});

test.each([
  ['still', 4],
  ['down', 2],
  ['part-horizontally', 4],
])('a rectangle under "%s" has %i mirrorings', (shift, count) => {
  const { board } = deal(raceLayout('small', shift, random), random);
  const corner = () => copyOf({ board, headStart: [[0, 1]] }, [shift], random).headStart[0][0];
  expect(new Set(Array.from({ length: 40 }, corner)).size).toBe(count);
});

test('a late link holds back those after it', () => {
  const log = parseLog('100 link 0 1\n200 link 2 3 @900\n300 link 4 5\n950 resign\n');
  expect(linkTimesOf(log)).toEqual([100, 900, 900]);
});

test('the lead stays with its holder until it is passed', () => {
  const tries = [
    { spared: 1, times: [30, 90] },
    { spared: 0, times: [10, 40, 50] },
  ];
  expect(leadsOf(tries)).toEqual([
    { from: 0, to: 50, leader: 0 },
    { from: 50, to: 90, leader: 1 },
  ]);
});

test('two quick links and a long wait are no fast try', () => {
  const layout = dailyLayout(random);
  const start = startGame(rulesFor(layout), deal(layout, random).board);
  const cleared = { ...start, links: start.pairsLeft, pairsLeft: 0, lastLinkAt: 150_000 };
  const abandoned = { ...start, links: 12, pairsLeft: start.pairsLeft - 12, lastLinkAt: 9000 };
  expect(logSpeedOfTry(abandoned)).toBeLessThan(logSpeedOfTry(cleared));
});

test('a form takes five tries, and bad ones do not lower it', () => {
  const honest = [0.1, 0, -0.1, 0.05, -0.05];
  expect(formOf(honest.slice(1))).toBeNull();
  expect(formOf([...honest, ...Array(23).fill(-0.3)])).toBe(formOf(honest));
});

test.each([5, 28])(
  'evened up after %i tries each, a beginner wins 35–65% against an expert',
  (tries) => {
    const share = measureEvenedDuels(['beginner', 'expert'], tries, 8);
    expect(share).toBeGreaterThanOrEqual(0.35);
    expect(share).toBeLessThanOrEqual(0.65);
  },
);
