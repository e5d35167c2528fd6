import { afterEach, expect, test, vi } from 'vitest';
import { databaseClock } from './clock.ts';

afterEach(() => vi.useRealTimers());

test('a busy start does not leave the clock behind', async () => {
  vi.useFakeTimers();
  const delaysMs = [80, 40];
  async function query() {
    const rows = [{ ms: String(Date.now()) }];
    vi.advanceTimersByTime(delaysMs.shift() ?? 1);
    return { rows };
  }
  const clock = await databaseClock({ pool: { query } });
  expect(Date.now() - clock.now()).toBe(1);
});
