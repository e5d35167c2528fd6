import { parseBoard, RACE_PROPS, rulesFor, startGame, step } from '@raiders/engine';
import { expect, test } from 'vitest';
import { changeOf, follow } from './change.ts';

function play(text, shift, command) {
  const rules = rulesFor({ shifts: [shift], timeLimitMs: 60_000 }, { props: RACE_PROPS });
  const before = startGame(rules, parseBoard(text));
  const { game, entry } = step(before, { command, at: 500 });
  return changeOf(before, game, entry);
}

test('each tile is followed to where it settles, even among equal gems', () => {
  const change = play('2 3\n2 3\n1 4\n1 4', 'down', { kind: 'link', from: 4, to: 6 });
  expect([0, 2, 1, 4].map((cell) => follow(change, cell))).toEqual([4, 6, 1, null]);
  expect(change).toMatchObject({ taken: [4, 6], points: 100, shuffled: false });
});

test('a bombed pair has no line and no points', () => {
  const change = play('1 2\n2 1', 'still', { kind: 'bomb', from: 0, to: 3 });
  expect(change).toMatchObject({ taken: [0, 3], path: null, points: 0 });
});

test('a link into a dead end keeps its line, and no tile is followed through the shuffle', () => {
  const change = play('1 2 3\n2 1 3', 'still', { kind: 'link', from: 2, to: 5 });
  expect(change.shuffled).toBe(true);
  expect(change.path).toHaveLength(2);
  expect(follow(change, 0)).toBeNull();
});
