import { describe, expect, test } from 'vitest';
import {
  CITIES,
  countedOf,
  countPairs,
  dealLevel,
  findPairs,
  findRoad,
  fold,
  formatBoard,
  formatLog,
  FULL_CHARGE,
  gemOf,
  guardedBy,
  ICE,
  isGem,
  KEY,
  levelRules,
  LEVELS,
  LOCK,
  parseBoard,
  parseLog,
  phaseAt,
  phaseIndexOf,
  relicOf,
  scoreOf,
  seededRandom,
  shiftRuleOf,
  startGame,
  step,
} from '../index.ts';
import replays from './replays.json';

const LIMIT_MS = 60_000;
const rulesWith = (terms, relaxed) =>
  levelRules({ edition: 2, shifts: ['still'], timeLimitMs: LIMIT_MS, ...terms }, relaxed ?? false);
const start = (board, terms, relaxed) => startGame(rulesWith(terms, relaxed), parseBoard(board));

/** Plays lines of a log, such as `0 link 0 1`. */
function play(game, ...lines) {
  for (const entry of parseLog(lines.join('\n'))) {
    const result = step(game, entry);
    if (!result.ok) throw new Error(result.refusal);
    game = result.game;
  }
  return game;
}
const shown = (game) => formatBoard(game.board).replaceAll('\n', ' / ');
const charged = (game) => ({ ...game, quest: { ...game.quest, charge: FULL_CHARGE } });
/** One row of pairs, and the links that take the first so many, a second apart. */
const row = (pairs) => Array.from({ length: 2 * pairs }, (_, cell) => 1 + (cell >> 1)).join(' ');
const along = (count, gapMs = 1000) =>
  Array.from(
    { length: count },
    (_, pair) => `${gapMs * (pair + 1)} link ${2 * pair} ${2 * pair + 1}`,
  );

describe('special tiles', () => {
  test('a soldier blocks until a tile beside him is taken', () => {
    const game = start('# # # # # \n 1 . S 1 # \n # 2 2 S # \n 3 3 # # #');
    expect(shown(play(game, '0 link 15 16'))).toContain('1 . S 1 # / # 2 2 S #');
    expect(shown(play(game, '0 link 11 12'))).toContain('1 . . 1 # / # . . . #');
  });

  test('a lantern adds time, which scores', () => {
    const game = play(start('1t 1 2 2'), '1000 link 0 1', '65000 link 2 3');
    expect(scoreOf(game).time).toBe(5 * 20);
  });

  test('a flash takes every gem of its kind, however covered, and sets off their lanterns', () => {
    const game = play(start('1* 1 2 1i 3i 1t 3 2'), '0 link 0 1');
    expect(shown(game)).toBe('. . 2 . 3 . 3 2');
    expect([game.pairsLeft, game.clock.rangeMs]).toEqual([2, LIMIT_MS + 10_000]);
  });

  test('a fuse that burns down costs time, and can end the game, but not a winning link', () => {
    const game = start('1 1 2f1 2');
    expect(play(game, '0 link 0 1').clock.rangeMs).toBe(LIMIT_MS - 8000);
    expect(phaseAt(play(game, '55000 link 0 1'), 55_001)).toBe('timeout');
    const ordered = start('1 1 2f1 2', { goal: { kind: 'order', gems: [1] } });
    expect(phaseAt(play(ordered, '55000 link 0 1'), 55_001)).toBe('cleared');
  });
});

describe('a goal wins the board as soon as it is met, and no sooner', () => {
  test.each([
    [{ kind: 'order', gems: [1, 3] }, '1 1 2 2 3 3 4 4', ['0 1', '2 3', '4 5'], [4, 2, 2, 0]],
    [{ kind: 'dig', cells: [1, 4] }, '1 1 2 2 3 3 4 4', ['0 1', '2 3', '4 5'], [2, 1, 1, 0]],
    [{ kind: 'free', mark: ICE }, '1 1 2i 2 3i 3 4 4', ['0 1', '2 3'], [2, 1, 0]],
    [
      { kind: 'road', from: 0, to: 3 },
      '1 # 3 3 \n 1 2 2 # \n 4 4 # #',
      ['0 4', '2 3', '5 6'],
      [6, 4, 2, 0],
    ],
  ])('%j', (goal, board, pairs, lefts) => {
    const games = [start(board, { goal })];
    for (const pair of pairs) games.push(play(games.at(-1), `0 link ${pair}`));
    expect(games.map(({ quest }) => quest.left)).toEqual(lefts);
    expect(games.map((game) => phaseAt(game, 0) === 'cleared')).toEqual(lefts.map((left) => !left));
    expect(countPairs(games.at(-1).board)).toBe(0);
  });

  test('a piece is dug out even if a tile slides over it at once', () => {
    const game = start('2 2 3 \n 1 1 3', {
      shifts: ['down'],
      goal: { kind: 'dig', cells: [3, 5] },
    });
    expect(play(game, '0 link 3 4').quest).toMatchObject({ dug: [3], left: 1 });
  });

  test('the road goes the long way round where that has fewer tiles, and never by the ring', () => {
    expect(findRoad(parseBoard('. 1 1 . \n . # # . \n . . 1 .'), 0, 3)).toEqual([
      0, 4, 8, 9, 10, 11, 7, 3,
    ]);
  });

  test('putting the goal off earns nothing at a steady pace', () => {
    const goal = { kind: 'order', gems: [1] };
    const soon = play(start(row(3), { goal }), '4000 link 0 1');
    const late = play(start(row(3), { goal }), '4000 link 2 3', '8000 link 4 5', '12000 link 0 1');
    const [first, second] = [soon, late].map(scoreOf);
    expect(first.total - first.time).toBe(second.total - second.time);
  });
});

describe('a guardian', () => {
  const guarded = (board, act, { every = 1, reach = 2, ...terms } = {}) =>
    start(board, {
      goal: {
        ...guardedBy('xian', countPairs(parseBoard(board))).goal,
        phases: [{ acts: [act], every, reach }],
      },
      ...terms,
    });

  test.each([
    ['soldiers', 'S S 2 2 3 3 4 4'],
    ['freeze', '. . 2 2i 3 3i 4 4'],
    ['veil', '. . 2v 2v 3 3 4 4'],
    ['fuse', '. . 2f3 2 3f5 3 4 4'],
    ['lock', 'L L 2 2 3 3 K K'],
  ])('acts nearest to the last link: %s', (act, after) => {
    expect(shown(play(guarded(row(4), act), '0 link 0 1'))).toBe(after);
  });

  test('acts when it has said that it will, whatever pauses and props come between', () => {
    const game = guarded(row(9), 'turn', { every: 3, shifts: ['still', 'left'] });
    const waited = play(game, '0 link 0 1', '1 pause', '2 resume', '3 compass', '4 link 2 3');
    expect([waited.quest.next.due, shiftRuleOf(waited)]).toEqual([1, 'still']);
    const turned = play(waited, '5 link 4 5');
    expect([turned.quest.next.due, shiftRuleOf(turned)]).toEqual([3, 'left']);
  });

  test('loses 1 for a pair, 2 for a link with two turns, and falls with tiles left', () => {
    const game = guarded('1 2 2 1 3 4 4 3 5 5', 'turn');
    const hit = play(game, '0 link 0 3', '0 link 1 2');
    expect(hit.quest.left).toBe(2);
    expect(play(hit, '0 link 4 7').pairsLeft).toBe(0);
  });

  test('keeps to what it announced when a new phase begins', () => {
    const { goal } = guardedBy('vault', 9);
    const game = play(start(row(9), { goal }), ...along(3));
    expect([phaseIndexOf(goal, game.quest.left), game.quest.next.act]).toEqual([1, 'soldiers']);
    expect(play(game, '4000 link 6 7').quest.next).toMatchObject({ act: 'lock', due: 3 });
  });

  test.each(['freeze', 'veil'])('never takes the last link away: %s', (act) => {
    const game = play(guarded(row(3), act, { reach: 9 }), '0 link 0 1');
    expect([game.deadEnds, findPairs(game.board).length]).toEqual([undefined, 1]);
  });
});

describe('a relic', () => {
  const use = (relic, board) => play(charged(start(board, { relics: [relic] })), '0 relic');

  test('is charged three times as fast by a combo, and refused until it is full', () => {
    const game = start(row(30), { relics: ['xian'] }, true);
    const relic = { command: { kind: 'relic' }, at: 200_000 };
    const canUse = (links, gapMs) => step(play(game, ...along(links, gapMs)), relic).ok;
    expect([canUse(8), canUse(9), canUse(23, 4000), canUse(24, 4000)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
    expect(step(start(row(3), {}, true), relic).refusal).toBe('not-in-rules');
  });

  test.each([
    ['xian', '1 1 2i 2 3 3 4 4', '. . . . . . 4 4'],
    ['dunhuang', '1i 1 S 2v 2f1 3t 3* #', '1 1 . 2 2 3t 3* #'],
    ['isfahan', '1 1 2 2v 3 3 2i 2', '1 1 . . 3 3 . .'],
    ['cairo', '1 . 4 . \n 1 2 2 3 \n 3 . 4 .', '. . 4 . / . . . . / . . 4 .'],
  ])('of %s changes the board', (relic, board, after) => {
    expect(shown(use(relic, board))).toBe(after);
  });

  test('of Samarkand shows the next five matches, and that of Petra adds time', () => {
    const game = use('samarkand', row(9));
    const hinted = (links) => play(game, ...along(links)).hint !== null;
    expect([hinted(0), hinted(4), hinted(5)]).toEqual([true, true, false]);
    expect(use('petra', row(2)).clock.rangeMs).toBe(LIMIT_MS + 15_000);
  });

  test('costs nothing: no bonus, no combo, no link of a fuse, no turn against a guardian', () => {
    const terms = { ...guardedBy('cairo', 12), relics: ['petra', 'xian'] };
    const before = play(start(row(11) + ' 20f10 20', terms), ...along(9));
    const after = play(before, '11500 relic');
    expect([after.board, after.quest.next]).toEqual([before.board, before.quest.next]);
    expect([relicOf(before), relicOf(after)]).toEqual(['petra', 'xian']);

    const won = play(
      start(row(10), { relics: ['petra'] }),
      ...along(9),
      '11500 relic',
      '14000 link 18 19',
    );
    expect([won.combo, scoreOf(won).flawless]).toEqual([10, 100]);
  });

  test('that a late combo charged still leaves the counted game in step', () => {
    const late = along(9).map((line, index) => `${line} @${1000 * index + 2500}`);
    const game = play(start(row(12), { relics: ['xian'] }), ...late, '12000 relic');
    expect([game.pairsLeft, countedOf(game).pairsLeft]).toEqual([0, 0]);
    expect(scoreOf(countedOf(game)).total).toBeLessThan(scoreOf(game).total);
  });
});

test('a long combo keeps building', () => {
  const pointsAt = (links) => play(start(row(30)), ...along(links)).comboPoints;
  const multipliers = [5, 9, 10, 29].map(
    (links) => 1 + (pointsAt(links) - pointsAt(links - 1)) / 100,
  );
  expect(multipliers).toEqual([5, 5, 6, 9]);
});

test("a prop ends the combo, and otherwise costs under 2% of the vault's score", () => {
  expect(play(start(row(5)), ...along(3), '3500 compass', '4000 link 6 7').combo).toBe(1);

  const vault = LEVELS.at(-1);
  const { board, solution } = dealLevel(vault, seededRandom(1));
  const lines = solution.map((pair, index) => `${4000 * (index + 1)} link ${pair.join(' ')}`);
  const opening = startGame(levelRules(vault, false), board);
  const [plain, helped] = [[], ['0 compass']].map((first) =>
    scoreOf(play(opening, ...first, ...lines)),
  );
  expect(1 - helped.total / plain.total).toBeLessThan(0.02);
});

test("undo takes back a guardian's act with the link", () => {
  const before = play(start(row(9), guardedBy('samarkand', 9), true), ...along(3));
  const undone = play(before, '4000 link 6 7', '5000 undo');
  expect([undone.board, undone.quest]).toEqual([before.board, before.quest]);
});

test.each(LEVELS.slice(1).map((level) => [level.number, level]))(
  'any play of level %i keeps whole pairs and an open link, ends with its goal met, and replays',
  (number, level) => {
    const random = seededRandom(number);
    const pick = (items) => items[Math.floor(random() * items.length)];
    for (let round = 0; round < 6; round++) {
      const rules = { ...levelRules(level, true), relics: CITIES };
      const opening = startGame(rules, dealLevel(level, random).board);
      const log = [];
      let game = opening;
      while (game.pairsLeft > 0) {
        const [from, to] = pick(findPairs(game.board));
        const kind = pick([
          'link',
          'link',
          'link',
          'link',
          'relic',
          'relic',
          'bomb',
          'shuffle',
          'undo',
        ]);
        const command = kind === 'link' || kind === 'bomb' ? { kind, from, to } : { kind };
        const result = step(game, { command, at: game.at + 500 });
        if (!result.ok) continue;
        log.push(result.entry);
        game = result.game;
        const gems = game.board.cells.filter(isGem).map(gemOf).sort();
        expect(gems.length).toBe(2 * game.pairsLeft);
        expect(gems.every((gem, index) => gem === gems[index ^ 1])).toBe(true);
        expect(!game.board.cells.includes(LOCK) || gems.includes(KEY)).toBe(true);
      }
      expect(game.quest.left).toBe(0);
      expect(fold(opening, parseLog(formatLog(log)))).toEqual(game);
    }
  },
);

// Bots' games, stored as the server stores them. If one fails, a released rule has changed.
test.each(replays)('a stored game of $name replays as it was played', (stored) => {
  const game = fold(startGame(stored.rules, parseBoard(stored.board)), parseLog(stored.log));
  const { score, rangeMs } = stored;
  expect([game.pairsLeft, scoreOf(game).total, game.clock.rangeMs]).toEqual([0, score, rangeMs]);
});
