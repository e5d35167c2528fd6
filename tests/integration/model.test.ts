import { afterAll, expect, test } from 'vitest';
import { startModelApp, World } from '../model/world.ts';

const app = await startModelApp();
afterAll(app.close);

test('random evenings of play break no promise', async () => {
  const worlds = [await World.play(app, 1), await World.play(app, 2), await World.play(app, 3)];
  for (const promise of Object.keys(worlds[0].checked))
    expect(
      worlds.some(({ checked }) => checked[promise] > 0),
      promise,
    ).toBe(true);
}, 180_000);
