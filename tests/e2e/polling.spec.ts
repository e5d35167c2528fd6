// A page that keeps itself up to date gets over a request that fails.
import { expect, test } from './support/fixtures.ts';

test('the bar for a running game goes when the game ends, even after a failed check', async ({
  page,
  newHeadless,
}) => {
  const player = await newHeadless(page);
  const { matchId } = await player.api('POST /api/sprint/runs');
  await page.goto('/settings');
  const bar = page.getByRole('link', { name: /Sprint/ });
  await expect(bar).toBeVisible();

  await page.route('/api/me/games', (route) => route.abort(), { times: 1 });
  await page.waitForEvent('requestfailed');
  await player.api('POST /api/matches/:id/resignation', { params: { id: matchId } });
  await expect(bar).toHaveCount(0);
});
