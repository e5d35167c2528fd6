// Old browsers, and what people switch on or off in theirs.
import { isTooNew, MDN } from '../../scripts/browser-floor.js';
import { startReverseProxy } from '../support/proxy.ts';
import { openRoom, startRace } from '../support/race.ts';
import { button, expectSignedIn, link, sendCredentials } from './support/accounts.ts';
import { cellOf, findPair, linkPair, pick } from './support/board.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { scan } from './support/qr.ts';
import { createRoom, expectBoards, resign, result } from './support/race.ts';

const devtoolsOf = (page) => page.context().newCDPSession(page);

async function playLevelOne(page) {
  await page.goto('/campaign/1');
  await button(page, 'Play').click();
  await expectBoards(page);
}

/** Seats the page in a race that has every prop. */
async function joinRace(page, newHeadless) {
  const racers = [await newHeadless(page), await newHeadless()];
  const { code } = await startRace(racers, { props: true });
  await page.goto(`/race/${code}`);
  await expectBoards(page);
}

test('without all that the oldest browsers lack, an invite leads to an account and a race @slow', async ({
  page,
  newHeadless,
}) => {
  // The linter sees only our own code, and this covers the libraries too.
  const lacking = Object.entries({ ...MDN.javascript.builtins, ...MDN.api }).flatMap(
    ([name, feature]) =>
      isTooNew(feature)
        ? [['Window', name]]
        : Object.keys(feature)
            .filter((member) => isTooNew(feature[member]))
            .map((member) => [name, member]),
  );
  await page.addInitScript((lacking) => {
    for (const [name, member] of lacking) {
      Reflect.deleteProperty((name === 'Window' ? window : window[name]?.prototype) ?? {}, member);
      Reflect.deleteProperty(window[name] ?? {}, member.replace('_static', ''));
    }
  }, lacking);

  const { code, rooms } = await openRoom([await newHeadless()]);
  await page.goto(`/race/${code}。`);
  expect(
    await page.evaluate('[[].toSorted, AbortSignal.timeout, document.adoptedStyleSheets]'),
  ).toEqual([undefined, undefined, undefined]);
  await link(page, 'Sign in').click();
  await link(page, 'Sign up').click();
  // The sign-in page has the same fields.
  await expect(button(page, 'Sign up')).toBeVisible();
  await sendCredentials(page, 'アン・リー');
  await page.getByText('I have saved it').click();
  await expect(page).toHaveURL(`/race/${code}`);
  await expectSignedIn(page, 'アン・リー');
  await button(page, 'Ready').click();
  rooms[0].act({ kind: 'ready', ready: true });
  await expectBoards(page);
  await expect(cellOf(page, 0)).toHaveCSS('background-image', /^url/);
  await linkPair(page);
  await resign(page);
  await expect(result(page)).toBeVisible();
});

test('an older browser is told what it needs, in both languages', async ({ page }) => {
  await page.addInitScript('delete HTMLElement.prototype.inert');
  await page.goto('/race/CZ7TH', { waitUntil: 'commit' });
  await expect(page.getByText('It needs Safari or iOS 15.5, Chrome 105')).toBeVisible();
  await expect(page.getByText('浏览器版本太旧')).toBeVisible();
  await expect(page.locator('#app')).toHaveCount(0);
});

test('the QR code scans under automatic dark mode and high contrast', async ({ page }) => {
  const invite = await createRoom(page);
  await (await devtoolsOf(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect(await scan(page)).toBe(invite);
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  expect(await scan(page)).toBe(invite);
});

test('a translated page keeps moving', async ({ page, newHeadless }) => {
  await joinRace(page, newHeadless);
  const translated = await page.evaluate(() => {
    // As Chrome's translator does it.
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const open = texts.filter(({ data, parentElement }) => data.trim() && parentElement.translate);
    for (const text of open) {
      const font = Object.assign(document.createElement('font'), { textContent: text.data });
      text.before(font);
      text.remove();
    }
    return open.length;
  });
  expect(translated).toBeGreaterThan(0);

  const clock = page.getByRole('timer', { name: 'Time left' });
  await expect(clock).not.toHaveText(await clock.innerText());
  await linkPair(page);
  await expect(page.locator('[data-score]')).toHaveText('100');
  await page.keyboard.press('1');
  await expect(button(page, 'Compass, 1 left').locator('b')).toHaveText('1');
});

test('with cookies blocked, one message says so and only one guest is made', async ({
  page,
  server,
  newHeadless,
}) => {
  const { code } = await openRoom([await newHeadless()]);
  const proxy = await startReverseProxy(server.port, { dropCookies: true });
  let guests = 0;
  page.on('request', (request) => (guests += Number(request.url().includes('/api/guests'))));
  try {
    await page.goto(`http://127.0.0.1:${proxy.port}/race/${code}`);
    await expect(page.getByText('Allow cookies for this site')).toHaveCount(1);
    await expectAccessible(page);
    await link(page, 'Home').last().click();
    await link(page, 'Start the journey').click();
    await expect(page.getByRole('heading', { name: 'Level 1' })).toBeVisible();
    await expect(page.getByText('Allow cookies for this site')).toHaveCount(1);
    expect(guests).toBe(1);
  } finally {
    proxy.close();
  }
});

test('behind a proxy that drops the Upgrade header, the player is told @slow', async ({
  page,
  server,
}) => {
  const proxy = await startReverseProxy(server.port, { dropUpgrade: true });
  try {
    await page.goto(`http://127.0.0.1:${proxy.port}/campaign/1`);
    await button(page, 'Play').click();
    const message = page.getByText('(WebSocket) is blocked');
    await expect(message).toBeVisible();
    await expectAccessible(page);
    proxy.close();
    await expect(message, 'a server that is down is not blocked').toBeHidden();
  } finally {
    proxy.close();
  }
});

test('high-contrast colours show the chosen option and the selected tile', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await createRoom(page);
  const fillOf = (name) =>
    page
      .getByRole('radio', { name })
      .evaluate((radio) => getComputedStyle(radio.parentElement).backgroundColor);
  expect(await fillOf('6×8')).not.toBe(await fillOf('10×14'));

  await playLevelOne(page);
  const [cell] = await findPair(page);
  const ring = () =>
    cellOf(page, cell).evaluate((one) => getComputedStyle(one, '::after').outlineStyle);
  expect(await ring()).toBe('none');
  await pick(page, cell);
  await expect.poll(ring).toBe('solid');
});

/** Runs in the page: the controls that no amount of scrolling down brings under a finger. */
function findUnreachable() {
  const within = document.querySelector('dialog[open]') ?? document;
  return [...within.querySelectorAll('a[href], button, input, select, [role=gridcell]')]
    .filter((control) => control.checkVisibility() && !control.closest('.sr-only, [inert]'))
    .filter((control) => {
      control.scrollIntoView({ block: 'center', behavior: 'instant' });
      const [{ left, right, top, bottom }] = control.getClientRects();
      const hits = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2);
      const covered =
        !control.matches('[data-gem="0"]') &&
        !(control.closest('label') ?? control).contains(hits[0]);
      return covered || left < 0 || right > 360;
    })
    .map((control) => control.ariaLabel ?? control.outerHTML.slice(0, 200));
}

for (const [percent, locale] of [
  [200, 'en-US'],
  [150, 'zh-CN'],
]) {
  test(`with text at ${percent}% on a 360 px phone, every control can be reached in ${locale} @slow`, async ({
    newPerson,
    newHeadless,
  }) => {
    const page = await newPerson({ ...PHONE, viewport: { width: 360, height: 640 }, locale });
    const standard = (16 * percent) / 100;
    await (await devtoolsOf(page)).send('Page.setFontSizes', { fontSizes: { standard } });
    const check = async (screen) => {
      await page.waitForLoadState('networkidle');
      expect.soft(await page.evaluate(findUnreachable), screen).toEqual([]);
      expect.soft(await page.evaluate('document.documentElement.scrollWidth'), screen).toBe(360);
    };

    const me = await newHeadless(page);
    const { runId } = await me.clearLevel(1);
    const { code } = await openRoom([me]);
    const menus = ['/', '/campaign', '/campaign/2', '/daily', '/leaderboards', '/race', '/sign-up'];
    for (const path of [...menus, '/account', `/race/${code}`, `/replay/${runId}`]) {
      await page.goto(path);
      await check(path);
    }
    await expect(page.locator('html')).toHaveCSS('font-size', `${standard}px`);

    const race = await startRace([me, await newHeadless()], { props: true });
    await page.goto(`/race/${race.code}`);
    await expectBoards(page);
    await check('a race');
    race.matches[1].play({ kind: 'resign' });
    await expect(page.getByRole('dialog')).toBeVisible();
    await check('its result');
  });
}

test('the props’ keys work on an AZERTY keyboard', async ({ page, newHeadless }) => {
  await joinRace(page, newHeadless);
  const devtools = await devtoolsOf(page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: '&', code: 'Digit1' });
  await expect(button(page, 'Compass, 1 left')).toBeVisible();
});

test('dates follow the server on a device whose own is wrong', async ({ page }) => {
  await page.clock.setSystemTime('2001-02-03T12:00Z');
  await page.goto('/leaderboards?board=daily');
  const [yesterday, today] = [-1, 0].map((days) =>
    new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10),
  );
  await expect(page.locator('input[type=date]')).toHaveValue(today);
  await button(page, 'Previous day').click();
  await expect(page).toHaveURL(`/leaderboards?board=daily-${yesterday}`);
});
