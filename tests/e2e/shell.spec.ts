import { findBarriers } from './support/accessibility.ts';
import {
  button,
  expectSignedIn,
  link,
  sendCredentials,
  signUpQuietly,
} from './support/accounts.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';

test('the language comes from the browser, and a switch is remembered', async ({ newPerson }) => {
  const page = await newPerson({ locale: 'zh-CN' });
  await page.goto('/');
  await expect(link(page, '开启旅程')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expectAccessible(page);
  expect(await page.context().cookies(), 'looking makes no guest').toEqual([]);

  await button(page, 'English').click();
  await expect(page).toHaveTitle('Treasure Raiders');
  await page.reload();
  await expect(link(page, 'Start the journey')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('an unknown address is a 404 that leads home', async ({ page }) => {
  expect((await page.goto('/no/such/oasis')).status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'Lost in the desert' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('main').getByRole('link', { name: 'Home' }).click();
  await expect(link(page, 'Start the journey')).toBeVisible();
});

test('a start that cannot fetch its words says so in both languages', async ({ browser }) => {
  const page = await browser.newPage();
  await page.route('**/chunks/*.js', async (route) => {
    const response = await route.fetch();
    const isDictionary = (await response.text()).includes('Lost in the desert');
    await (isDictionary ? route.abort() : route.fulfill({ response }));
  });
  await page.goto('/how-to-play');
  await expect(page.getByText('游戏加载失败')).toBeVisible();
  await page.unrouteAll();
  await link(page, 'Try again · 重试').click();
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();
  await page.close();
});

test('a page says that it is offline, and recovers by itself', async ({ page, context }) => {
  await page.goto('/leaderboards?board=daily-2020-01-02');
  await expect(page.getByText('Nobody was ranked')).toBeVisible();
  await context.setOffline(true);
  await button(page, 'Previous day').click();
  await expect(page.getByText('You are offline.')).toBeVisible();
  await expectAccessible(page);
  await context.setOffline(false);
  await expect(page.getByText('Nobody was ranked')).toBeVisible();
});

test('a second tab follows a sign-up in the first', async ({ page, context, newHeadless }) => {
  const { me } = await newHeadless(page);
  const second = await context.newPage();
  await second.goto('/');
  await expectSignedIn(second, me.name);
  await page.goto('/sign-up');
  await sendCredentials(page, 'Two tabs');
  await expectSignedIn(second, 'Two tabs');
});

test('a tab rides out an upgrade, and loads the new build at its next page', async ({ page }) => {
  let upgraded = false;
  const held = [];
  await page.routeWebSocket('/api/socket', (socket) => {
    held.push(socket);
    if (held.length > 1 && !upgraded) return socket.close();
    socket.connectToServer().onMessage((data) => {
      const message = JSON.parse(data);
      if (upgraded && message.type === 'hello') message.build = 'newer';
      socket.send(JSON.stringify(message));
    });
  });
  let loads = 0;
  page.on('load', () => loads++);
  await signUpQuietly(page, 'Upgraded');
  await page.goto('/');
  await link(page, 'Race').click();
  await link(page, 'Friends').click();
  await expect(page.getByRole('searchbox')).toBeVisible();

  await held[0].close();
  await expect(page.getByText('Reconnecting…').filter({ visible: true })).toBeVisible();
  upgraded = true;
  await expect(page.getByText('Reconnecting…').filter({ visible: true })).toBeHidden();
  expect(loads).toBe(1);
  await link(page, 'Back').click();
  await expect.poll(() => loads).toBe(2);
  await expect(page).toHaveURL('/race');
});

test('the accessibility check finds faint text on a panel, a button and the scenery', async ({
  page,
}) => {
  await page.goto('/sign-in');
  await expect(button(page, 'Sign in')).toBeVisible();
  await expectAccessible(page);
  await page.evaluate(() => {
    for (const [parent, text, style] of [
      ['.panel', 'Pale on parchment', 'color: #b9a57c'],
      ['.panel', 'Nearly transparent', 'opacity: 0.3'],
      ['.panel', 'Dark on parchment', 'color: #333'],
      ['.primary', 'White on gold', 'color: white'],
      ['main.stack', 'Dark on the scenery, far down', 'color: #3a3060; margin-top: 150vh'],
    ]) {
      const planted = Object.assign(document.createElement('p'), { textContent: text, style });
      document.querySelector(parent).append(planted);
    }
  });
  const found = (await findBarriers(page)).flatMap(
    (line) => /^contrast of .*: (.*)/.exec(line)?.[1] ?? [],
  );
  expect(found.sort()).toEqual([
    'Dark on the scenery, far down',
    'Nearly transparent',
    'Pale on parchment',
    'White on gold',
  ]);
});
