import { LIMITS } from '@raiders/protocol';
import { startApp } from '../support/app.ts';
import { playTry } from '../support/friends.ts';
import { PASSWORD } from '../support/player.ts';
import { IPHONE, WECHAT, WINDOWS } from '../support/user-agents.ts';
import {
  button,
  expectSignedIn,
  field,
  link,
  sendCredentials,
  signUpQuietly,
} from './support/accounts.ts';
import { clearBoard } from './support/board.ts';
import { expect, expectAccessible, PHONE, shareCookies, test } from './support/fixtures.ts';
import { scan } from './support/qr.ts';

test.use({ ...PHONE, userAgent: IPHONE });

const CHAT = { ...PHONE, userAgent: WECHAT };
const LAPTOP = { viewport: { width: 1280, height: 800 }, isMobile: false, userAgent: WINDOWS };
const NEW_PASSWORD = 'a different password';

const devices = (page) => page.getByRole('list', { name: 'My devices' }).getByRole('listitem');
const dialog = (page, name) => page.getByRole('dialog', { name });
const codeOf = async (player) => (await player.api('POST /api/me/handovers')).code;

async function showCode(page) {
  await page.goto('/account');
  await button(page, 'Add a device').click();
  return page.getByRole('code').innerText();
}

async function typeCode(page, code) {
  await field(page, 'Code').fill(code);
  await page.keyboard.press('Enter');
}

test('a guest with no password is one player on a phone, a laptop and in a chat app', async ({
  page,
  newPerson,
  newHeadless,
}) => {
  const [grandpa, friend] = [await newHeadless(page), await newHeadless()];
  await grandpa.clearLevel(1);
  const duel = await friend.api('POST /api/duels', { body: {} });
  await playTry(friend, duel);

  const laptop = await newPerson(LAPTOP);
  const sent = [];
  laptop.on('request', (request) => sent.push(request.url(), request.headers().referer));
  const code = (await showCode(page)).replace('-', '');
  await expectAccessible(page);
  await laptop.goto(await scan(page));
  await expect(laptop.getByRole('heading', { name: grandpa.me.name })).toBeVisible();
  await expect(laptop.getByText('Your progress comes with you.')).toHaveCount(0);
  await laptop.reload();
  await expect(laptop.getByText('Is this you?')).toBeVisible();
  await expectAccessible(laptop);
  await button(laptop, 'Yes, that is me').dblclick();
  await expect(link(laptop, 'Continue the journey')).toHaveAttribute('href', '/campaign/2');
  await expect(page.getByText('Windows · Chrome is now signed in.')).toBeVisible();
  expect([...sent, laptop.url()].join()).not.toContain(code);

  const chat = await newPerson(CHAT);
  await chat.goto(`/duel/${duel.id}`);
  await expect(button(chat, 'Play my turn')).toBeInViewport({ ratio: 1 });
  await button(chat, 'I already play here').tap();
  await expect(chat.getByText(/inside WeChat.*Open in browser/s)).toBeVisible();
  await expectAccessible(chat);
  await link(chat, 'Use my other device').tap();
  await typeCode(chat, code);
  await expect(chat.getByRole('alert')).toContainText('wrong, used or out of date');
  await expectAccessible(chat);
  await typeCode(chat, (await showCode(page)).toLowerCase());
  await button(chat, 'Yes, that is me').tap();
  await expect(chat).toHaveURL(`/duel/${duel.id}`);
  await expectSignedIn(chat, grandpa.me.name);
  await expect(button(chat, 'Play my turn')).toBeVisible();
  await expect(button(chat, 'I already play here')).toHaveCount(0);

  // The phone has read the news by showing the code, and the laptop still gets it.
  await laptop.getByRole('link', { name: /new device.*iPhone · WeChat/ }).click();
  await expect(devices(laptop)).toHaveCount(3);
  await expect(laptop.getByText('This device is new.')).toBeVisible();
  await expect(laptop.getByRole('button', { name: /Add a device|Delete|Sign out:/ })).toHaveCount(
    0,
  );

  await button(page, 'Done').tap();
  await expectAccessible(page);
  await button(page, 'Sign out: Windows · Chrome').tap();
  await button(dialog(page, 'Sign this device out?'), 'Sign out').tap();
  await expect(devices(page)).toHaveText([/This device/, /iPhone · WeChat/]);
  await expect(dialog(laptop, 'Signed out')).toContainText('Your progress is on your other device');
});

test("a try made as a chat app's guest counts for the account @slow", async ({
  page,
  newPerson,
  newHeadless,
}) => {
  const neighbour = await (await newHeadless()).signUp('Neighbour');
  await playTry(neighbour, await neighbour.api('POST /api/daily/runs'));
  await signUpQuietly(page, 'Grandma');
  const chat = await newPerson(CHAT);
  await chat.goto('/daily');
  await expect(button(chat, 'I already play here')).toBeVisible();
  await button(chat, 'Play today’s board').tap();
  await clearBoard(chat, 'touch');
  await expect(chat).toHaveURL(/day=/);
  await chat.goto('/daily');
  await button(chat, 'Continue in my browser').tap();
  await expect(chat.getByText('Open in browser')).toBeVisible();

  // The browser has an account, so the code has to go the other way.
  await page.goto(chat.url());
  await button(page, 'Show my code').tap();
  const code = await page.getByRole('code').innerText();
  await button(chat, 'Done').tap();
  await link(chat, 'Sign in').tap();
  await expect(chat.getByText('Your progress comes with you.')).toBeVisible();
  await link(chat, 'Use my other device').tap();
  await typeCode(chat, code);
  await expect(chat.getByText(/comes with you.\s*1 game/)).toBeVisible();
  await button(chat, 'Yes, that is me').tap();
  await expect(chat).toHaveURL('/daily');

  await page.goto('/daily');
  await expect(page.getByText('My rank')).toBeVisible();
  await expect(page.getByRole('img', { name: /How everyone scored/ })).toContainText('You');
  await expect(button(page, 'Play today’s board')).toHaveCount(0);
});

test("a chat app's guest goes on in the real browser, in the same club", async ({
  page,
  newPerson,
  newHeadless,
}) => {
  const { code } = await (await newHeadless()).api('POST /api/clubs', { body: { name: 'Family' } });
  const chat = await newPerson(CHAT);
  await chat.goto(`/club/${code}`);
  await expect(button(chat, 'I already play here')).toBeVisible();
  await field(chat, 'Your name in the club').fill('Auntie');
  await button(chat, 'Join the club').tap();
  await button(chat, 'Continue in my browser').tap();
  await expect(button(chat, 'Copy link')).toBeVisible();

  await page.goto(chat.url());
  await button(page, 'Yes, that is me').tap();
  await expect(page).toHaveURL(`/club/${code}`);
  await expectSignedIn(page, 'Auntie');
  await page.goto('/sign-up');
  await expect(page.getByText('Sign up on the one that gave you the code')).toBeVisible();
});

test('two accounts are never joined, and the password ends the wait', async ({
  page,
  newHeadless,
}) => {
  await signUpQuietly(page, 'Lender');
  const owner = await (await newHeadless()).signUp('Borrower');
  await page.goto(`/handover?next=/account#${await codeOf(owner)}`);
  await expect(page.getByText('Two accounts cannot be joined')).toBeVisible();
  await button(page, 'Sign out').tap();
  await button(page, 'Yes, that is me').tap();
  await button(page, 'Unlock with my password').tap();
  await field(page, 'Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Add a device')).toBeVisible();
  await expect(devices(page)).toHaveCount(2);
});

test('a code that runs out is replaced, and a link outlives a lost connection', async ({
  page,
  newPerson,
  newHeadless,
}) => {
  await newHeadless(page);
  await page.clock.install();
  const first = await showCode(page);
  await page.clock.fastForward(LIMITS.handoverMs);
  await button(page, 'New code').tap();
  const code = await page.getByRole('code').innerText();
  expect(code).not.toBe(first);

  const other = await newPerson();
  await other.route('/api/handovers/previews', (route) => route.abort(), { times: 1 });
  await other.route('/api/handovers', (route) => route.abort(), { times: 1 });
  await other.goto(`/handover#${code}`);
  await button(other, 'Try again').tap();
  await button(other, 'Yes, that is me').tap();
  await expect(other.getByText('cannot be reached')).toBeVisible();
  await button(other, 'Yes, that is me').tap();
  await expect(other).toHaveURL('/');
});

test('a forgotten password is cancelled from another device, or else replaced in three days', async ({
  page,
  newPerson,
}) => {
  const app = await startApp();
  try {
    await shareCookies(await app.account('Forgetful'), page, app.url);
    const laptop = await newPerson(LAPTOP);
    await laptop.goto(`${app.url}/sign-in`);
    await sendCredentials(laptop, 'Forgetful');
    await expectSignedIn(laptop, 'Forgetful');
    await page.goto(`${app.url}/account`);

    async function ask() {
      await button(page, 'Change password').tap();
      await link(page, 'Forgot password?').tap();
      await button(page, 'Choose a new password').tap();
      await field(page, 'New password').fill(NEW_PASSWORD);
      await page.keyboard.press('Enter');
      await expect(page.getByText('Your new password takes effect on')).toBeVisible();
    }

    await ask();
    await expect(dialog(laptop, 'Was it you?')).toBeVisible();
    await expectAccessible(laptop);
    await link(laptop, 'Take a look').click();
    await expect(laptop.getByText('asked for a new password')).toBeVisible();
    await button(laptop, 'Cancel the new password').click();
    await expect(page.getByText('takes effect on')).toHaveCount(0);

    await ask();
    app.clock.advance(LIMITS.passwordRequestMs);
    await page.reload();
    await button(page, 'New recovery code').tap();
    await field(page, 'Password').fill(NEW_PASSWORD);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('code')).not.toBeEmpty();
  } finally {
    await app.close();
  }
});
