import { afterAll, expect, test } from 'vitest';
import { startModelApp, World } from '../model/world.ts';

const app = await startModelApp();
afterAll(app.close);

test('random schedules of play break no promise', async () => {
  const worlds = [await World.play(app, 1), await World.play(app, 2), await World.play(app, 3)];
  const unchecked = () =>
    Object.keys(worlds[0].checked).filter((promise) =>
      worlds.every(({ checked }) => !checked[promise]),
    );
  // Boards are random and battles turn on them, so a promise may need another world to come up.
  while (unchecked().length > 0 && worlds.length < 10)
    worlds.push(await World.play(app, worlds.length + 1));
  expect(unchecked()).toEqual([]);
}, 300_000);
