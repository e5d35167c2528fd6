import { describe, expect, test } from 'vitest';
import {
  afterBoard,
  BANK_MS,
  beginExpedition,
  CHARMS,
  charmsOpenTo,
  dealNextBoard,
  effectOf,
  countPairs,
  findLevel,
  findLink,
  fold,
  formatBoard,
  GUARDED_PLACES,
  KEY,
  planOfBoard,
  linkMsOf,
  MOST_OF_A_CHARM,
  parseBoard,
  playBot,
  seededRandom,
  STAGES,
  startGame,
  takeCharm,
} from '../index.ts';
import { CAMPS, measureExpeditions, pairsWith } from './trials.ts';

const dealAt = (board, charms = [], seed = board) =>
  dealNextBoard({ ...beginExpedition(false), depth: board - 1, charms }, seededRandom(seed));
const count = ({ board }, sign) => formatBoard(board).split(sign).length - 1;

test('ice, veils, locks and fuses come in one at a time, each on a board of its own', () => {
  const signsAt = (board) => ['i', 'v', 'L', 'f'].filter((sign) => count(dealAt(board), sign));
  expect([1, 2, 4, 7, 9].map(signsAt)).toEqual([[], ['i'], ['v'], ['L'], ['f']]);
  expect([2, 4, 7, 9].map((board) => planOfBoard(board).teaches)).toEqual([
    'ice',
    'veil',
    'lock',
    'fuse',
  ]);
  expect([3, 6, 8].map(signsAt)).toEqual([['i'], ['i', 'v'], expect.not.arrayContaining(['f'])]);
});

test('every fifth board has a guardian, with a twist for each of the seven places', () => {
  const boards = [5, 10, 15, 20, 25, 30, 35];
  expect(GUARDED_PLACES).toEqual(STAGES.map(({ place }) => place));
  expect([...boards, 40].map(planOfBoard)).toEqual(
    [...GUARDED_PLACES, 'xian'].map((place) => ({ place, guardian: true })),
  );
  const [xian, dunhuang, samarkand, isfahan, petra, cairo, vault] = boards.map((n) => dealAt(n));
  expect(count(xian, 'S')).toBe(8);
  expect(count(dunhuang, 'v')).toBeGreaterThan(20);
  expect(count(samarkand, 'i')).toBeGreaterThan(5);
  expect(count(petra, 'f')).toBe(3);
  expect(cairo.rules.bank.pays.link).toBeUndefined();
  // They are the journey's, with a strength to fit the board.
  [xian, dunhuang, samarkand, isfahan, petra, cairo, vault].forEach(({ rules, board }, index) => {
    const { goal, shifts } = findLevel(STAGES[index].levels.at(-1));
    expect(rules).toMatchObject({ goal: { ...goal, strength: countPairs(board) }, shifts });
  });
});

test('the keys cannot be linked from the start', () => {
  for (const seed of [1, 2, 3, 4, 5]) {
    for (const { board } of [dealAt(7, [], seed), dealAt(20, [], seed)])
      expect(findLink(board, board.cells.indexOf(KEY), board.cells.lastIndexOf(KEY))).toBeNull();
  }
});

test('each charm changes the board or its rules, and charms add up', () => {
  expect(CHARMS.length).toBeGreaterThanOrEqual(18);
  const plain = dealAt(25);
  for (const charm of CHARMS) expect(dealAt(25, [charm]), charm).not.toEqual(plain);

  const { bank, props } = dealAt(1, ['serpent', 'lodestone', 'serpent']).rules;
  expect([bank.pays.twoTurns, props.compass]).toEqual([2 * bank.pays.link, 2]);
  expect(takeCharm(beginExpedition(false), 'lodestone').bankMs).toBe(BANK_MS - 10_000);
  expect(charmsOpenTo(beginExpedition(false))).not.toContain('brazier');
});

test('a relaxed expedition goes on past its last charm, and is offered none for speed', () => {
  const random = seededRandom(1);
  let expedition = beginExpedition(true);
  while (expedition.depth < 75) {
    const { rules, board } = dealNextBoard(expedition, random);
    expect(parseBoard(formatBoard(board))).toEqual(board);
    const opening = startGame(rules, board);
    expedition = afterBoard(
      expedition,
      fold(opening, playBot(opening, 'beginner', random)),
      random,
    );
    expect(expedition.over).toBe(false);
    if (expedition.offer[0]) expedition = takeCharm(expedition, expedition.offer[0]);
  }
  const unhurried = CHARMS.filter((charm) => !effectOf(charm).timed);
  expect(expedition.charms.toSorted()).toEqual(
    unhurried.flatMap((charm) => Array(MOST_OF_A_CHARM).fill(charm)).toSorted(),
  );
}, 60_000);

describe('bots', { timeout: 120_000 }, () => {
  test.each([
    ['beginner', 30, 5],
    ['regular', 12, 15],
    ['expert', 4, 30],
  ])('the %s lasts about as long as it should, over %i runs: %i minutes', (pace, runs, aim) => {
    const { minutes, deadEndRate } = measureExpeditions(pace, runs);
    expect(minutes.median / aim).toBeGreaterThan(0.75);
    expect(minutes.median / aim).toBeLessThan(1.25);
    expect(deadEndRate).toBeLessThan(0.1);
  });

  test('which of two charms is right depends on who takes it, and when', () => {
    const lead = (camp, one, other) => pairsWith(camp, one, 8) - pairsWith(camp, other, 8);
    expect(lead(CAMPS['A beginner after board 1'], 'tea', 'tiger')).toBeGreaterThan(0);
    expect(lead(CAMPS['A regular short of time'], 'tiger', 'tea')).toBeGreaterThan(0);
  });
});

test('nobody lasts for ever: in the end a link earns nothing', () => {
  expect(linkMsOf({ relaxed: false, depth: 200 })).toBe(0);
});
