import { expect, test, vi } from 'vitest';
import { formatLeaderboardName, parseLeaderboardName } from './names.ts';

vi.mock('$lib/kit/i18n.svelte.ts', () => ({}));
vi.mock('$lib/kit/clock.svelte.ts', () => ({
  serverNow: () => Date.parse('2027-03-01T23:59:00Z'),
}));

test.each([
  ['campaign', 'campaign'],
  ['rating', 'rating'],
  ['level-31', 'level-31'],
  ['level-31-v2', 'level-31-v2'],
  ['level-1-v2', 'campaign'],
  ['daily', 'daily'],
  ['daily-2027-02-28', 'daily-2027-02-28'],
  ['daily-2027-03-01', 'daily'],
  ['daily-2027-02-30', 'daily'],
  ['daily-2027-13-01', 'daily'],
  ['level-0', 'campaign'],
  ['level-32', 'campaign'],
  ['', 'campaign'],
])('?board=%s shows %s', (name, shown) => {
  expect(formatLeaderboardName(parseLeaderboardName(name))).toBe(shown);
});
