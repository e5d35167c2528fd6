import { once } from 'node:events';
import { createServer } from 'node:http';
import { countPairs, findPairs } from '@raiders/engine';
import { unlockExpedition } from '../support/expedition.ts';
import { HeadlessPlayer } from '../support/player.ts';
import { startProcess } from '../support/process.ts';
import { startTcpProxy } from '../support/proxy.ts';
import { createStorage } from '../support/storage.ts';
import { button, link, signUpQuietly } from './support/accounts.ts';
import { clearBoard, linkPair, readBoard } from './support/board.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { clearLevel, expectKept, reopen, startLevel, TRAVELLER } from './support/offline.ts';

const dialog = (page, name) => page.getByRole('dialog', { name });
const status = (page, name) => page.getByRole('button', { name });
const onward = (page) => link(page, 'Continue the journey').tap();
const starsOf = async (player) =>
  (await player.api('GET /api/campaign')).levels.map(({ stars }) => stars).filter(Boolean);

test('with the server stopped the journey goes on, and another device gets its stars @slow', async ({
  newPerson,
}) => {
  test.slow(true, 'It starts a server twice');
  const storage = await createStorage();
  let server = await startProcess(storage.settings);
  const { url, port } = server;
  const page = await newPerson({ ...TRAVELLER, baseURL: url });
  const elsewhere = new HeadlessPlayer(url);
  try {
    await signUpQuietly(page, 'Commuter');
    await page.addInitScript(() => {
      // A blank page has no `navigator.storage`.
      if (navigator.storage)
        navigator.storage.persist = async () => Boolean((sessionStorage.askedToKeep = 'yes'));
    });
    const wasAskedToKeep = () => page.evaluate(() => 'askedToKeep' in sessionStorage);
    await page.goto('/');
    await expectKept(page);
    expect(await wasAskedToKeep()).toBe(false);
    await server.stop();

    await reopen(page, '/');
    await expect(status(page, 'Offline')).toBeVisible();
    await link(page, 'Start the journey').tap();
    await clearLevel(page);
    await expect(page.getByRole('dialog')).toContainText('played without a connection');
    expect(await wasAskedToKeep()).toBe(true);
    await onward(page);

    await test.step('a prop is spent, and a game outlasts the page', async () => {
      await startLevel(page);
      await button(page, 'Compass, 6 left').tap();
      const left = await linkPair(page, 'touch');
      await reopen(page, '/');
      await onward(page);
      await button(page, 'Resume').tap();
      expect(countPairs(await readBoard(page))).toBe(left);
      await expect(button(page, 'Compass, 5 left')).toBeVisible();
      await clearBoard(page, 'touch');
      await link(page, 'Map').tap();
    });

    await test.step('the map shows it all, with its pictures, and what waits', async () => {
      await expect(page.getByRole('link', { name: /^Level 3,.*you are here/ })).toBeVisible();
      await expect(page.getByRole('link', { name: /^Level 3,/ })).toBeInViewport();
      const isDrawn = () => [...document.images].every((image) => image.naturalWidth > 0);
      await expect.poll(() => page.evaluate(isDrawn)).toBe(true);
      await status(page, '2 games to send').tap();
      await expect(dialog(page, 'Offline').getByRole('listitem')).toHaveText([
        /Level 1/,
        /Level 2/,
      ]);
      await expectAccessible(page);
      await page.goto('/collection');
      await expect(page.getByText(/of 35 gems found/)).toBeVisible();
      await page.getByText('Achievements', { exact: true }).tap();
      await expect(page.getByRole('heading', { name: 'First steps' })).toBeVisible();
      await page.goto('/leaderboards');
      await expect(page.getByText('This needs a connection.')).toBeVisible();
    });

    await page.goto('about:blank');
    server = await startProcess({ ...storage.settings, PORT: port });
    await page.goto('/');
    await expect(page.getByText('Your offline games are saved.')).toBeVisible();
    expect(await starsOf(await elsewhere.signIn('Commuter'))).toHaveLength(2);

    const keptPaths = async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(all.map((cache) => cache.keys()))).flat().map((key) => key.url);
    };
    expect((await page.evaluate(keptPaths)).filter((path) => path.includes('/api/'))).toEqual([]);
  } finally {
    await server.stop();
    storage.remove();
  }
});

test.describe('@slow', () => {
  let proxy;
  let origin;
  let page;
  test.beforeEach(async ({ server, newPerson }) => {
    proxy = await startTcpProxy([server.port]);
    origin = `http://localhost:${proxy.port}`;
    page = await newPerson({ ...TRAVELLER, baseURL: origin });
  });
  test.afterEach(() => proxy.close());

  test('a level that ends in a tunnel has its result, and leads on', async () => {
    await page.goto('/campaign/1');
    await expectKept(page);
    await startLevel(page);
    await linkPair(page, 'touch');
    // The worst kind: nothing fails, and nothing answers.
    proxy.setSilent(true);
    await clearBoard(page, 'touch');
    await onward(page);
    await startLevel(page);
    await linkPair(page, 'touch');

    await reopen(page, '/campaign/1');
    await button(page, 'Play').tap();
    await expect(dialog(page, 'Give up your game?')).toContainText('Level 2 is unfinished');
    await button(page, 'Keep it').tap();
    proxy.setSilent(false);
    await expect(page.getByText('Your offline games are saved.')).toBeVisible({ timeout: 40_000 });
    expect((await (await page.request.get('/api/campaign')).json()).next).toBe(2);
    await page.goto('/campaign/2');
    await expect(button(page, 'Resume')).toBeVisible();
  });

  test('somebody who only looked can play, and becomes a guest afterwards', async () => {
    await page.goto('/');
    await expectKept(page);
    expect(await page.context().cookies()).toEqual([]);
    proxy.setOffline(true);
    await reopen(page, '/campaign/1');
    await clearLevel(page);
    await expect(link(page, 'Continue the journey')).toBeVisible();
    proxy.setOffline(false);
    await expect(page.getByText('Your offline games are saved.')).toBeVisible();
    await onward(page);
    expect((await (await page.request.get('/api/campaign')).json()).next).toBe(2);
  });

  test('a refusal is explained, signing out asks, and the next player sees nothing', async () => {
    await signUpQuietly(page, 'Lodger');
    await page.goto('/campaign/1');
    await expectKept(page);
    proxy.setOffline(true);
    await clearLevel(page);
    await onward(page);
    await clearLevel(page);
    await link(page, 'Map').tap();
    // As after the server was restored from an older backup.
    await page.evaluate(() => {
      const key = Object.keys(localStorage).find(
        (name) => name.startsWith('unsent.') && JSON.parse(localStorage[name]).level === 1,
      );
      localStorage[key] = localStorage[key].replace('"boardId":"', '"boardId":"0');
    });
    proxy.setOffline(false);
    await expect(page.getByText('Level 1 could not be counted.')).toBeVisible();
    await status(page, '1 game to send').tap();
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
      /does not know its board/,
      /once the level before it is cleared/,
    ]);

    await page.goto('/account');
    await button(page, 'Sign out').tap();
    await expect(dialog(page, 'Sign out with unsent games?')).toContainText('missing 1 game');
    await button(page, 'Sign out anyway').tap();
    await expect(link(page, 'Start the journey')).toBeVisible();
    proxy.setOffline(true);
    await reopen(page, '/campaign');
    await status(page, 'Offline').tap();
    await expect(page.getByText('Nothing is waiting to be sent.')).toBeVisible();
    await expect(page.getByText('Lodger')).toHaveCount(0);
  });

  test('the device deals a relaxed expedition, which earns nothing', async ({ newHeadless }) => {
    const player = await unlockExpedition(await newHeadless(page));
    await page.goto('/campaign/1');
    await expectKept(page);
    proxy.setOffline(true);
    await page.addInitScript(() => {
      const look = () => (window.refused ||= /needs a connection/.test(document.body?.innerText));
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
    });
    await reopen(page, '/expedition');
    await expect(page.getByText('dealt by your device')).toBeVisible();
    expect(await page.evaluate(() => window.refused)).toBe(false);
    await expectAccessible(page);
    await button(page, 'Set out').tap();
    const left = await linkPair(page, 'touch');
    await page.reload();
    await button(page, 'Resume').tap();
    expect(countPairs(await readBoard(page))).toBe(left);
    await clearBoard(page, 'touch');
    await dialog(page, 'Board 1 cleared!').getByRole('radio').first().check();
    await button(page, 'Go on').tap();
    await expect(page.getByRole('gridcell', { name: /under ice/ }).first()).toBeVisible();

    proxy.setOffline(false);
    await reopen(page, '/expedition');
    await link(page, 'Your offline expedition: board 2').tap();
    // Taps so soon, on the same spot, would each be taken for half of a double tap.
    await button(page, 'End the expedition').click();
    await button(page, 'End it').click();
    await expect(dialog(page, 'The expedition ends')).toBeVisible();
    expect((await player.api('GET /api/expedition')).expeditions).toEqual([]);
  });

  test('a slow answer leaves the expedition online, and offline the collection follows the map', async ({
    newHeadless,
  }) => {
    await newHeadless(page);
    await page.goto('/campaign/1');
    await expectKept(page);
    let answer;
    const held = new Promise((resolve) => (answer = resolve));
    await page
      .context()
      .route('**/api/sessions/current', (route) => held.then(() => route.continue()));
    await reopen(page, '/expedition');
    await expect(page.getByRole('button', { name: /^Offline/ })).toBeVisible();
    answer();
    await expect(page.getByRole('button', { name: /^Offline/ })).toHaveCount(0);
    await expect(link(page, 'Continue the journey')).toBeVisible();
    await expect(page.getByText('dealt by your device')).toHaveCount(0);
    await expect(page).toHaveURL(/expedition$/);

    proxy.setOffline(true);
    await reopen(page, '/campaign/1');
    await clearLevel(page);
    await expect(page.getByRole('dialog')).toContainText('played without a connection');
    await reopen(page, '/collection?tab=achievements');
    await expect(page.getByText(/^1 of 25/)).toBeVisible();
  });

  test('a full storage is said once, and online play goes on', async () => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 50_000 });
    await page.goto('/campaign/1');
    await startLevel(page);
    const notice = page.getByText('storage is full or switched off');
    await expect(notice).toBeVisible();

    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await page.reload();
    await button(page, 'Resume').tap();
    expect(await notice.count()).toBe(0);
    await clearBoard(page, 'touch');
    await expect(page.getByText('on this level')).toBeVisible();
  });

  test('installation is offered once, after the first city', async ({ newHeadless }) => {
    const player = await newHeadless(page);
    for (const level of [1, 2, 3, 4]) await player.clearLevel(level);
    const offer = dialog(page, 'Take it with you');
    await page.goto('/campaign');
    await expectKept(page);
    await page.reload();
    await expect(page.getByRole('link', { name: /^Level 5,.*you are here/ })).toBeVisible();
    await expect(offer).toBeHidden();

    await player.clearLevel(5);
    await page.reload();
    await expect(offer).toBeVisible();
    await expectAccessible(page);
    await page.reload();
    await expect(page.getByRole('link', { name: /^Level 6,.*you are here/ })).toBeVisible();
    await expect(offer).toBeHidden();
  });
});

test("a proxy's 404 opens the kept game, and its sign-in is followed @slow", async ({
  newPerson,
}) => {
  const storage = await createStorage();
  const server = await startProcess(storage.settings);
  const page = await newPerson({ ...TRAVELLER, baseURL: server.url });
  let wantsSignIn = false;
  const proxy = createServer(({ url }, response) => {
    if (url === '/gate') response.end('Who goes there?');
    else if (wantsSignIn) response.writeHead(302, { location: '/gate' }).end();
    else
      response.writeHead(404, { 'content-type': 'application/json' }).end('{"error":"No route"}');
  });
  try {
    await signUpQuietly(page, 'Tunnelled');
    await page.goto('/');
    await expectKept(page);
    await expect(page.locator('link[rel=manifest]')).toHaveAttribute(
      'crossorigin',
      'use-credentials',
    );
    await server.stop();
    await once(proxy.listen(Number(server.port), '127.0.0.1'), 'listening');

    await reopen(page, '/');
    await expect(status(page, 'Offline')).toBeVisible();
    wantsSignIn = true;
    await reopen(page, '/');
    await expect(page.getByText('Who goes there?')).toBeVisible();
  } finally {
    proxy.close().closeAllConnections();
    await server.stop();
    storage.remove();
  }
});

test('the settings and unsent moves that releases 1 and 2 stored in a browser are taken up', async ({
  page,
  newHeadless,
}) => {
  const match = await (await newHeadless(page)).startLevel(1, true);
  const { id, board } = match.state.view;
  const [[from, to]] = findPairs(board, 1);
  const unsent = [[id, { seq: 0, entries: [{ command: { kind: 'link', from, to }, at: 0 }] }]];
  const stored = {
    // Both releases.
    ...{ language: 'zh', relaxed: true },
    // Release 2.
    ...{ muted: true, music: true, contrast: true, unsent: JSON.stringify(unsent) },
  };
  await page.goto('/icon.svg');
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values)) localStorage[key] = JSON.stringify(value);
  }, stored);

  await page.goto('/settings');
  for (const name of [/^背景音乐/, /^高对比度/, /^休闲模式/])
    await expect(page.getByRole('switch', { name })).toBeChecked();
  await expect(page.getByRole('switch', { name: /^声音/ })).not.toBeChecked();
  await expect.poll(() => match.run?.game.links).toBe(1);
  expect(await page.evaluate(() => localStorage.unsent)).toBeUndefined();
});
