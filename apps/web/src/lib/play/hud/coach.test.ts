import {
  deal,
  findLink,
  findPairs,
  fold,
  LEVELS,
  parseBoard,
  rulesFor,
  seededRandom,
  startGame,
  step,
} from '@raiders/engine';
import { expect, test } from 'vitest';
import { nextLesson } from './coach.ts';

const [level] = LEVELS;
const link = ([from, to]) => ({ command: { kind: 'link', from, to }, at: 0 });

/** The turns of each pair that the coach points at, for a player who follows it. */
function taught(board) {
  let game = startGame(rulesFor(level), board);
  const log = [];
  const turns = [];
  while (game.pairsLeft > 0) {
    const lesson = nextLesson(game, log);
    if (lesson) turns.push(findLink(game.board, ...lesson.pair).length - 2);
    const next = step(game, link(lesson?.pair ?? findPairs(game.board)[0]));
    log.push(next.entry);
    game = next.game;
  }
  return turns;
}

test('teaches no turn, one turn and two turns, in that order and once each', () => {
  expect(taught(parseBoard('2 1 1 4\n3 4 2 3'))).toEqual([0, 1, 2]);
});

test('does not teach what the player has found alone', () => {
  const log = [link([1, 2]), link([4, 7])];
  const game = fold(startGame(rulesFor(level), parseBoard('2 1 1 4\n3 4 2 3')), log);
  expect(nextLesson(game, log).name).toBe('oneTurn');
  expect(nextLesson(fold(game, [link([0, 6])]), [...log, link([0, 6])])).toBeNull();
});

test('nearly every deal of the first level has the three lessons in order', () => {
  const deals = Array.from({ length: 200 }, (_, seed) => deal(level, seededRandom(seed)).board);
  expect(deals.filter((board) => taught(board).join() === '0,1,2').length).toBeGreaterThan(180);
});
