import { expect, test } from 'vitest';
import { ClubWorld } from '../model/clubs/world.ts';

test('clubs follow their rules under random actions, while weeks pass', async () => {
  const worlds = [await ClubWorld.play(1)];
  const unchecked = () =>
    Object.keys(worlds[0].checked).filter((name) => worlds.every(({ checked }) => !checked[name]));
  while (unchecked().length > 0 && worlds.length < 6)
    worlds.push(await ClubWorld.play(worlds.length + 1));
  expect(unchecked()).toEqual([]);
}, 300_000);
