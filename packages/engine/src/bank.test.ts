import { expect, test } from 'vitest';
import {
  fold,
  parseBoard,
  parseLog,
  phaseAt,
  rulesFor,
  scoreOf,
  startGame,
  timeLeft,
} from './index.ts';

/** Ten seconds are left of a bank that holds a minute. */
function play(board, log, bank, timeLimitMs = 10_000) {
  const rules = {
    ...rulesFor({ shifts: ['still'], timeLimitMs }, { props: 'bag' }),
    version: 2,
    bank: { capMs: 60_000, pays: {}, melts: 0, comboWindowMs: 3000, ...bank },
  };
  const opening = startGame(rules, parseBoard(board.replaceAll(' / ', '\n')));
  return fold(opening, parseLog(log.replaceAll('; ', '\n')));
}

const ROW = '1 1 2 2 2 2 3 3';
const THREE_LINKS = '0 link 0 1; 1000 link 2 3; 2000 link 4 5';

test.each([
  ['link', 3, ROW, THREE_LINKS],
  ['straight', 1, '1 1 2 3 2 3', '0 link 0 1; 0 link 2 4'],
  ['oneTurn', 1, '1 . 2 / . 1 2', '0 link 0 4; 0 link 2 5'],
  ['twoTurns', 1, '1 2 1 2', '0 link 0 2; 0 link 1 3'],
  ['outside', 1, '1 2 1 / . . . / 3 2 3', '0 link 0 2; 0 link 1 7'],
  ['long', 1, '1 2 . . . . 2 . 1', '0 link 1 6; 0 link 0 8'],
  ['inCombo', 1, ROW, THREE_LINKS],
  ['unhurried', 2, ROW, '0 link 0 1; 3000 link 2 3; 6001 link 4 5'],
  ['sameGem', 1, ROW, THREE_LINKS],
  ['lowBank', 1, ROW, '9999 link 0 1; 11000 link 2 3', 40_000],
  ['hinted', 1, ROW, '0 compass; 0 link 1 0; 0 compass; 0 link 6 7'],
  ['bomb', 1, ROW, '0 bomb 0 1; 0 link 2 3'],
  ['shuffle', 1, ROW, '0 link 0 1; 0 shuffle'],
  ['thawed', 2, '2i 1 1 3i 2 3i', '0 link 1 2'],
  ['unveiled', 1, '1 1 2 2 / 3 4v 5v 3 / 4 5 6 6', '0 link 0 1'],
  ['defused', 1, '1f1 1 2f1 2 3f9 3', '0 link 0 1'],
  ['burnt', 1, '1f1 1 2f1 2 3f9 3', '0 link 0 1; 0 link 2 3'],
  ['keys', 1, 'K K 1 1 L', '0 link 0 1; 0 link 2 3'],
  ['clear', 1, '1 1 2 2', '0 link 0 1; 0 link 2 3'],
])('%s is paid %i times', (bonus, times, board, log, timeLimitMs = 10_000) => {
  const { clock } = play(board, log, { pays: { [bonus]: 7 } }, timeLimitMs);
  expect(clock.rangeMs - timeLimitMs).toBe(7 * times);
});

test('the bank holds no more than its cap, and all that it paid scores', () => {
  const game = play(ROW, THREE_LINKS, { pays: { link: 40_000 } });
  expect(timeLeft(game.clock, game.at)).toBe(60_000);
  expect(scoreOf(game).time).toBe(120 * 20);
});

test('a fuse can burn the last of the time', () => {
  const game = play('1 1 2f1 2', '4000 link 0 1', { pays: { burnt: -8000 } });
  expect([phaseAt(game, 4001), game.earnings.burnt, scoreOf(game).time]).toEqual(['timeout', 1, 0]);
});

test('a long combo melts ice anywhere, and a bank says how long a combo lasts', () => {
  const board = '1 1 2 2 3 3 . 4i 4 5 5i';
  const slow = '0 link 0 1; 4000 link 2 3; 8000 link 4 5';
  expect(play(board, slow, { melts: 1, comboWindowMs: 4500 }).board).toEqual(
    parseBoard('. . . . . . . 4 4 5 5i'),
  );
  expect(play(board, slow, { melts: 1 }).deadEnds).toBe(1);
});
