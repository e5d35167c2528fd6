import { parseBoard, parseLog, rulesFor, startGame, step } from '@raiders/engine';
import { expect, test } from 'vitest';
import { confirm, openRun, pendingOf, predict } from './run.ts';

const rules = rulesFor({ shifts: ['still'], timeLimitMs: 9000 });
const predicted = parseLog('100 link 0 1\n200 link 2 3').reduce(
  (run, entry) => predict(run, step(run.game, entry)),
  openRun(startGame(rules, parseBoard('1 1 2 2 3 3'))),
);

test('an acknowledgement leaves the later moves pending', () => {
  const run = confirm(predicted, 0, parseLog('100 link 0 1'));
  expect(run.game).toEqual(predicted.game);
  expect(pendingOf(run)).toEqual(parseLog('200 link 2 3'));
  expect(confirm(run, 0, parseLog('100 link 0 1'))).toBe(run);
});

test('a prediction that was right keeps its game', () => {
  const run = confirm(predicted, 0, predicted.log);
  expect(run.game).toBe(predicted.game);
  expect(pendingOf(run)).toEqual([]);
});

test('an entry that the server retimed corrects the combo and keeps the board', () => {
  const { game } = confirm(predicted, 0, parseLog('~5000 link 0 1'));
  expect(game).toMatchObject({ board: predicted.game.board, combo: 1, comboPoints: 0 });
});

test("another tab's move drops what was pending", () => {
  const run = confirm(predicted, 0, parseLog('90 link 4 5'));
  expect(pendingOf(run)).toEqual([]);
  expect(run.game.board.cells).toEqual([1, 1, 2, 2, 0, 0]);
});
