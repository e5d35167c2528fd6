// A page that keeps itself up to date gets over a request that fails.
import { button } from './support/accounts.ts';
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

test("a duel's page stays, and goes on polling, after the server has refused a poll", async ({
  page,
  newHeadless,
}) => {
  const { id } = await (await newHeadless()).api('POST /api/duels', { body: {} });
  await page.goto(`/duel/${id}`);
  await expect(button(page, 'Play my turn')).toBeVisible();

  const refusal = { status: 429, json: { error: 'too-fast', message: 'Too many requests.' } };
  await page.route(`/api/duels/${id}`, (route) => route.fulfill(refusal), { times: 1 });
  await page.waitForResponse((response) => response.status() === 429);
  await page.waitForResponse(`/api/duels/${id}`);
  await expect(button(page, 'Play my turn')).toBeVisible();
});

test('a page that a full server kept refusing can be tried again @slow', async ({
  page,
  newHeadless,
}) => {
  const { id } = await (await newHeadless()).api('POST /api/duels', { body: {} });
  const refusal = { status: 503, json: { error: 'busy', message: 'The server is full.' } };
  await page.route(`/api/duels/${id}`, (route) => route.fulfill(refusal));
  await page.goto(`/duel/${id}`);
  // The client first tries again by itself, for up to 42 s.
  await page.getByRole('main').getByText('The server is full').waitFor({ timeout: 60_000 });

  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(button(page, 'Play my turn')).toBeVisible();
});
