import { parseBoard, propsLeft, startGame, step } from '@raiders/engine';
import { expect, test } from 'vitest';
import { resultOf, StoredRules } from './stored.ts';

const rules = { version: 1, shifts: ['still'], timeLimitMs: 1000, relaxed: false, pausable: false };

test('a match has none of a prop that is newer than its row', () => {
  const stored = StoredRules.parse({ ...rules, props: { compass: 2 } });
  const game = startGame(stored, parseBoard('1 1'));
  expect([propsLeft(game, 'compass'), propsLeft(game, 'shuffle')]).toEqual([2, 0]);
  expect(step(game, { command: { kind: 'shuffle' }, at: 0 })).toMatchObject({ refusal: 'no-prop' });
});

test('an old reward has none of a newer prop', () => {
  const score = { links: 0, combo: 0, time: 0, flawless: 0, total: 0 };
  const result = { outcome: 'cleared', place: 1, score, links: 0, timeMs: 0 };
  expect(resultOf({ result: { ...result, reward: { props: { bomb: 1 } } } }).reward.props).toEqual({
    compass: 0,
    shuffle: 0,
    bomb: 1,
    hourglass: 0,
  });
});

test('rules from a later release are refused, and not played by guesswork', () => {
  expect(StoredRules.safeParse({ ...rules, version: 99, props: 'bag' }).success).toBe(false);
});
