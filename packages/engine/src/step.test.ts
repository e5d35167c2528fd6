import { describe, expect, test } from 'vitest';
import {
  findLink,
  findPairs,
  finishLine,
  fold,
  formatBoard,
  formatLog,
  matchPhase,
  outcomesOf,
  parseBoard,
  parseLog,
  phaseAt,
  placesOf,
  rulesFor,
  scoreOf,
  starsOf,
  startGame,
  step,
  timeLeft,
  UnknownRules,
} from './index.ts';

const SIX_PAIRS = '1 1 2 2 3 3\n4 4 5 5 6 6';
const entries = (text) => parseLog(text.replaceAll('; ', '\n'));

function play(log = '', { board = SIX_PAIRS, shifts = ['still'], ...options } = {}) {
  const rules = rulesFor(
    { shifts, timeLimitMs: 60_000 },
    { pausable: true, props: 'bag', ...options },
  );
  return fold(startGame(rules, parseBoard(board)), entries(log));
}

const linksAt = (...times) => times.map((at, i) => `${at} link ${2 * i} ${2 * i + 1}`).join('; ');

describe('refusals', () => {
  const oneEach = { compass: 1, shuffle: 1, bomb: 1, hourglass: 1 };
  test.each([
    ['not-a-pair', '', '0 link 1 2'],
    ['not-a-pair', '', '0 link 1 1'],
    ['not-a-pair', '', '0 bomb 0 99'],
    ['not-a-pair', '0 link 0 1', '1 link 0 1'],
    ['no-path', '', '0 link 0 4', { board: '1 2 3\n2 1 3' }],
    ['out-of-order', '500 link 0 1', '499 link 2 3'],
    ['late', '', '60001 link 0 1'],
    ['late', '', '60001 hourglass'],
    ['paused', '0 pause', '1 link 0 1'],
    ['not-paused', '', '0 resume'],
    ['cannot-pause', '', '0 pause', { pausable: false }],
    ['no-prop', '0 bomb 0 1', '1 bomb 2 3', { props: oneEach }],
    ['prop-not-needed', '0 compass', '1 compass'],
    ['prop-not-needed', '', '0 hourglass', { relaxed: true }],
    ['not-in-rules', '', '0 teleport'],
    ['run-over', '0 resign', '1 link 0 1'],
  ])('%s: after %j, %j', (refusal, log, entry, options) => {
    expect(step(play(log, options), entries(entry)[0])).toEqual({ ok: false, refusal });
  });
});

describe('score', () => {
  test('adds links, combos, time left and the flawless bonus', () => {
    const game = play(linksAt(1000, 2000, 3000, 4000, 7000, 9500));
    expect(scoreOf(game)).toEqual({
      links: 600,
      combo: 1400,
      time: 1000,
      flawless: 900,
      total: 3900,
    });
    const stars = [
      [3900, 3901],
      [100, 3900],
      [3901, 5000],
    ].map((stars) => starsOf({ stars }, game));
    expect(stars).toEqual([2, 3, 1]);
  });

  test.each([
    ['a slow link', '0 link 0 1; 3001 link 2 3'],
    ['a clamped link', '0 link 0 1; ~100 link 2 3; 200 link 4 5'],
    ['a pause', '0 link 0 1; 1 pause; 2 resume; 3 link 2 3'],
  ])('%s breaks the combo', (_, log) => expect(scoreOf(play(log)).combo).toBe(0));

  test('bombed pairs and hourglass seconds score nothing', () => {
    const game = play('0 hourglass; 50000 bomb 0 1', { board: '1 1' });
    expect(scoreOf(game)).toEqual({ links: 0, combo: 0, time: 200, flawless: 0, total: 200 });
  });

  test.each([
    [
      'a late link has no combo',
      '0 link 0 1; 100 link 2 3 @5000',
      { combo: 100, timeMs: 100 },
      { combo: 0, timeMs: 5000 },
    ],
    [
      'a late pause runs the clock on',
      '1000 pause @9000; 20000 resume; 21000 link 0 1; 22000 link 2 3',
      { timeMs: 3000 },
      { timeMs: 11_000 },
    ],
    [
      'a link that averts a time-out is left out',
      '0 link 0 1; 1000 link 2 3 @70000',
      { outcome: 'cleared', links: 2 },
      { outcome: 'timeout', links: 1 },
    ],
  ])('against other people, %s', (_, log, played, counted) => {
    expect(formatLog(entries(log)).trim().replaceAll('\n', '; ')).toBe(log);
    const [outcome] = outcomesOf([play(log, { board: '1 1 2 2' })], 70_000);
    expect([outcome, outcome.counted].map((one) => ({ ...one.score, ...one }))).toMatchObject([
      played,
      counted,
    ]);
  });

  test('a pause costs the flawless bonus but no time', () => {
    const game = play('1000 pause; 500000 resume; 501000 link 0 1', { board: '1 1' });
    expect(scoreOf(game)).toMatchObject({ time: 58 * 20, flawless: 0 });
  });
});

test('the clock runs out, unless paused, extended or relaxed', () => {
  expect(phaseAt(play(), 60_000)).toBe('playing');
  expect(phaseAt(play(), 60_001)).toBe('timeout');
  expect(phaseAt(play('5 pause'), 99_999)).toBe('paused');
  expect(timeLeft(play('5 hourglass').clock, 60_000)).toBe(30_000);
  expect(phaseAt(play('', { relaxed: true }), 9e6)).toBe('playing');
});

test('the compass shows a link on the settled board, until the board changes', () => {
  const game = play('0 link 3 6; 1 compass', { board: '2 3 4\n1 4 3\n1 2 #', shifts: ['down'] });
  expect(findLink(game.board, ...game.hint)).not.toBeNull();
  expect(fold(game, entries(`2 link ${game.hint.join(' ')}`)).hint).toBeNull();
});

describe('dead ends', () => {
  const crossed = { board: '1 2 3\n2 1 3' };

  test('1 2 over 2 1 reshuffles at once, free, and alike on every machine', () => {
    const [first, second] = [0, 1].map(() => step(play('', crossed), entries('0 link 2 5')[0]));
    expect(first.entry.shuffled).toEqual(first.game.board.cells);
    expect(findPairs(first.game.board)).not.toEqual([]);
    expect(first.game.used.shuffle).toBe(0);
    expect(second).toEqual(first);
  });

  test('a stored shuffle is used as it is', () => {
    expect(formatBoard(play('0 link 2 5 =2,2,0,1,1,0', crossed).board)).toBe('2 2 .\n1 1 .');
  });

  test('a shuffle that comes with a new move is neither believed nor stored', () => {
    const game = play('', { board: '1 2 3 4\n2 1 3 4' });
    for (const move of ['0 shuffle', '0 link 2 6']) {
      const [forged] = entries(`${move} =9,9,0,0,0,0,0,0`);
      expect(step(game, forged)).toEqual(step(game, entries(move)[0]));
    }
  });

  test('are judged after the shift', () => {
    const board = '1 2\n3 3\n2 1';
    const shuffles = (rule) =>
      !!step(play('', { board, shifts: [rule] }), entries('0 link 2 3')[0]).entry.shuffled;
    expect([shuffles('still'), shuffles('down')]).toEqual([false, true]);
  });
});

describe('the report', () => {
  const changeOf = (move, options, log = '') =>
    step(play(log, options), entries(move)[0], { report: true }).change;

  test('follows each tile to where it settles, even among equal gems', () => {
    const { taken, slides } = changeOf('0 link 4 6', {
      board: '2 3\n2 3\n1 4\n1 4',
      shifts: ['down'],
    });
    expect([taken, Object.fromEntries(slides)]).toEqual([[4, 6], { 0: 4, 2: 6 }]);
  });

  test("gives a link's points with its combo", () => {
    expect(changeOf('9 link 4 5', {}, linksAt(1, 2)).points).toBe(300);
  });

  test('gives a bombed pair no line and no points', () => {
    const change = changeOf('0 bomb 0 3', { board: '1 2\n2 1' });
    expect(change).toMatchObject({ taken: [0, 3], path: null, points: 0 });
  });

  test('keeps the line of a link into a dead end', () => {
    const { shuffled, path } = changeOf('0 link 2 5', { board: '1 2 3\n2 1 3' });
    expect([shuffled, path.length]).toEqual([true, 2]);
  });

  test('is made only when asked for', () => {
    expect(step(play(), entries('0 link 0 1')[0])).not.toHaveProperty('change');
  });
});

test('rules of a later version are neither played nor scored', () => {
  const game = play();
  const later = { ...game, rules: { ...game.rules, version: 99 } };
  expect(() => step(later, entries('0 link 0 1')[0])).toThrow(UnknownRules);
  expect(() => scoreOf(later)).toThrow(UnknownRules);
});

test('a log survives being written and read', () => {
  const text = '10 link 0 1\n~20 bomb 2 3 =0,-1,35\n30 pause\n';
  expect(formatLog(parseLog(text))).toBe(text);
  expect(() => parseLog('link')).toThrow(/not a log entry/);
});

describe('races', () => {
  const cleared = (at) => play(linksAt(1, 2, 3, 4, 5, at));

  test.each([
    ['at the deadline', [play(), play()], 60_000],
    ['at the first clear of two', [cleared(900), play()], 900],
    ['30 s after the first clear of three', [cleared(900), play(), play()], 30_900],
    ['when everyone is done', [cleared(900), cleared(950), play('10 resign')], 950],
    ['when one racer is left', [play('70 resign'), play(), play('10 resign')], 70],
  ])('end %s', (_, games, end) => expect(finishLine(games)).toBe(end));

  test('rank clears, then links, then the earlier last link, then resignations', () => {
    const games = [
      play(`${linksAt(1, 2, 3)}; 9 resign`),
      play(linksAt(1, 8)),
      play(linksAt(1, 7)),
      play(linksAt(1)),
      cleared(99),
      cleared(98),
    ];
    expect(placesOf(games)).toEqual([6, 4, 3, 5, 2, 1]);
  });

  test.each([
    ['countdown', false, -1],
    ['running', false, 0],
    ['over', false, 900],
    ['settled', true, -1],
  ])('have the phase %s', (phase, settled, at) => expect(matchPhase(settled, at, 900)).toBe(phase));

  test('share a dead heat, and are void if nobody moved', () => {
    expect(placesOf([cleared(9), cleared(9)])).toEqual([1, 1]);
    expect(placesOf([play(), play()])).toBeNull();
  });
});

describe('relaxed play', () => {
  const relaxed = { relaxed: true, undo: true };
  const level = { stars: [2500, 4000] };
  /** Taking the first pair leaves the others crossed. */
  const TRAP = '1 1 # #\n# # 2 3\n# # 3 2';
  const undo = (game) => step(game, { command: { kind: 'undo' }, at: game.at });

  test('undo takes links back one by one, with their slides and points', () => {
    const options = { ...relaxed, shifts: ['left'] };
    const game = play('1 link 0 1; 2 link 0 1; 3 compass; 4 undo', options);
    expect(game).toMatchObject({ head: 4, links: 1, comboPoints: 0, used: { compass: 1 } });
    expect(game.board).toEqual(play('1 link 0 1', options).board);
    expect(undo(game).game.board).toEqual(game.opening);
    expect(undo(undo(game).game).refusal).toBe('nothing-to-undo');
  });

  test('undo stops at a bomb, and needs rules that allow it', () => {
    expect(undo(play('1 link 0 1; 2 bomb 2 3', relaxed)).refusal).toBe('nothing-to-undo');
    expect(undo(play('1 link 0 1', { relaxed: true })).refusal).toBe('not-in-rules');
  });

  test('undo takes back a dead end', () => {
    const stuck = play('1 link 0 1', { ...relaxed, board: TRAP });
    expect(stuck.deadEnds).toBe(1);
    expect(undo(stuck).game.deadEnds).toBeUndefined();
    expect(undo(stuck).game.board).toEqual(stuck.opening);
  });

  test('care earns the stars at any pace, and speed still earns its own', () => {
    const slow = linksAt(1e5, 2e5, 3e5, 4e5, 5e5, 6e5);
    expect(starsOf(level, play(slow, relaxed))).toBe(3);
    expect(starsOf(level, play(`0 compass; ${slow}`, relaxed))).toBe(2);
    expect(starsOf(level, { ...play(`0 compass; ${slow}`, relaxed), deadEnds: 1 })).toBe(1);
    const fast = play(`0 compass; ${linksAt(1, 2, 3, 4, 5, 6)}`, relaxed);
    expect(starsOf({ stars: [2000, 3000] }, fast)).toBe(3);
    expect(starsOf(level, play(linksAt(5e3, 1e4, 2e4, 3e4, 4e4, 5e4)))).toBe(1);
  });
});
