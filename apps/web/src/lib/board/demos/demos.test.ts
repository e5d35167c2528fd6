import { STAGES } from '@raiders/engine';
import { expect, test } from 'vitest';
import { demoFrames } from './demos.ts';

test.each(STAGES)('the demo of $place makes three links and meets no dead end', (stage) => {
  const frames = demoFrames(stage);
  expect(frames.at(-1).game.links).toBe(3);
  expect(frames.filter(({ change }) => change?.shuffled)).toEqual([]);
});
