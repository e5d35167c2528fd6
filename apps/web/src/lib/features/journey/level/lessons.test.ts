import { expect, test } from 'vitest';
import { demoFrames } from '$lib/board/demos/demos.ts';
import { LESSONS } from './lessons.ts';

test.each(Object.entries(LESSONS))('the lesson of level %s meets no dead end', (_, script) => {
  const frames = demoFrames(script);
  const { game } = frames.at(-1);
  expect(Number.isInteger(game.pairs)).toBe(true);
  expect(frames.filter(({ change }) => change?.shuffled)).toEqual([]);
  if (game.rules.goal) expect(game.quest.left).toBe(0);
});
