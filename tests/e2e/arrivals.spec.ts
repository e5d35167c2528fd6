import { INVITES, openInvite } from '../support/invites.ts';
import { button, link } from './support/accounts.ts';
import { linkPair } from './support/board.ts';
import { expect, test } from './support/fixtures.ts';

test('a newcomer reaches their first link in two taps and four scripts', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  // As over plain http. Otherwise a timer would fetch the code for offline play.
  await page.addInitScript('delete Navigator.prototype.serviceWorker');
  await page.goto('/');
  await link(page, 'Start the journey').click();
  await expect(button(page, 'Play')).toBeVisible();
  expect(asked.filter((url) => url.endsWith('.js'))).toHaveLength(4);
  await button(page, 'Play').click();
  await linkPair(page);
});

test('a page loads its data once for a guest who has played', async ({ page, newHeadless }) => {
  const duel = await INVITES.duel.make(await newHeadless());
  await (await newHeadless(page)).clearLevel(1);
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  for (const [path, name] of [
    [duel, 'Play my turn'],
    ['/daily', 'Play today’s board'],
  ]) {
    await page.goto(path);
    await expect(page.getByRole('button', { name })).toBeVisible();
  }
  expect(asked.filter((path) => /^\/api\/(duels\/|daily$)/.test(path))).toHaveLength(2);
});

for (const [name, { make, button: awaited }] of Object.entries(INVITES)) {
  test(`a link to a ${name} names its scripts at once, and takes at most 20 requests`, async ({
    page,
    server,
    newHeadless,
  }) => {
    const url = server.url + (await make(await newHeadless()));
    const html = await (await fetch(url, { headers: { 'accept-language': 'en' } })).text();

    const { before, requests } = await openInvite(page, url, awaited);

    expect(before.length).toBeLessThanOrEqual(20);
    // A guest's news and a lobby's QR code load on demand, and nothing waits for them.
    const unnamed = before.filter((path) => /\.(js|css)$/.test(path) && !html.includes(path));
    const isSeated = ['room', 'party'].includes(name);
    expect(unnamed.length).toBeLessThanOrEqual(isSeated ? 2 : 0);
    expect(requests.filter((path) => path === '/api/guests')).toHaveLength(Number(isSeated));
  });
}
