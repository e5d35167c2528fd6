import { readFileSync } from 'node:fs';
import { LIMITS } from '@raiders/protocol';
import { PASSWORD } from '../support/player.ts';
import {
  button,
  expectSignedIn,
  field,
  link,
  sendCredentials,
  signUpQuietly,
} from './support/accounts.ts';
import { clearBoard } from './support/board.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

const NEW_PASSWORD = 'a different password';

test('a guest signs up, and finds progress, rank and replay on another device', async ({
  page,
  newPerson,
  newHeadless,
}) => {
  const rival = await (await newHeadless()).signUp('Swift');
  await rival.clearLevel(1);

  await page.goto('/');
  await link(page, 'Start the journey').click();
  await button(page, 'Play').click();
  await clearBoard(page);
  await expect(page.getByRole('link', { name: 'Continue the journey' })).toBeVisible();

  await page.goto('/leaderboards?board=level-1');
  await expect(page.getByText(/you would be number \d+/)).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Sign up to take your place').click();
  await expect(page.getByText('Your progress comes with you.')).toBeVisible();
  await sendCredentials(page, '小明');
  await expect(page.getByRole('code')).not.toBeEmpty();
  await page.reload();
  await expect(page.getByRole('code')).not.toBeEmpty();
  await expectAccessible(page);
  await button(page, 'I have saved it').click();
  await expect(page).toHaveURL('/leaderboards?board=level-1');

  const phone = await newPerson(PHONE);
  await phone.goto('/');
  await link(phone, 'Sign in').click();
  await sendCredentials(phone, ' 小明 ');
  await expect(link(phone, 'Continue the journey')).toHaveAttribute('href', '/campaign/2');

  const { entries } = await rival.api('GET /api/leaderboards/:board', {
    params: { board: 'campaign' },
    query: { limit: 100 },
  });
  const mine = entries.find(({ player }) => player.name === '小明');
  const rank = 1 + entries.filter(({ score }) => score > mine.score).length;
  await link(phone, 'Leaderboards').click();
  await expect(phone.getByText(`You are number ${rank} of ${entries.length}`)).toBeVisible();
  await button(phone, '小明’s runs').click();
  await phone.getByRole('link', { name: /^Level 1/ }).click();
  await expect(phone).toHaveURL(`/replay/${mine.runId}`);
  await expect(phone.getByRole('slider')).toBeVisible();
});

test('the sign-up form names what is wrong and keeps what was typed', async ({
  page,
  newHeadless,
}) => {
  await (await newHeadless()).signUp('Taken');
  await page.goto('/sign-up?next=/friends');

  await sendCredentials(page, 'TAKEN', 'short');
  await expect(field(page, 'Password')).toHaveAccessibleDescription(/8 to 128 characters/);
  await sendCredentials(page, 'TAKEN');
  await expect(field(page, 'Name')).toHaveAccessibleDescription(/That name is taken/);
  await expect(field(page, 'Name')).toBeFocused();
  await expect(field(page, 'Password')).toHaveValue(PASSWORD);
  await expectAccessible(page);

  await link(page, 'I have an account').click();
  await expect(page).toHaveURL('/sign-in?next=%2Ffriends');
  await sendCredentials(page, 'Taken', 'not the password');
  await expect(page.getByRole('alert')).toHaveText('The name or the password is wrong.');
  await expectAccessible(page);
  await sendCredentials(page, 'Taken');
  await expect(page).toHaveURL('/friends');
});

test('a recovery code sets a new password and is replaced', async ({ page, newHeadless }) => {
  const { recoveryCode } = await signUpQuietly(page, 'Forgetful');
  await page.context().clearCookies();
  await page.goto('/sign-in');
  await link(page, 'Forgot password?').click();
  await expectAccessible(page);
  await button(page, 'Ask whoever runs the game').click();
  await button(page, 'I have a code').click();
  await field(page, 'Recovery code').fill(recoveryCode.toLowerCase());
  await field(page, 'Name').fill('Forgetful');
  await field(page, 'New password').fill(NEW_PASSWORD);
  await expectAccessible(page);
  await button(page, 'Set new password').click();
  await expectSignedIn(page, 'Forgetful');
  const newCode = await page.getByRole('code').innerText();
  expect(newCode).not.toBe(recoveryCode);
  await (await newHeadless()).signIn('Forgetful', NEW_PASSWORD);

  await page.reload();
  await expect(page.getByRole('code')).toHaveText(newCode);
  await button(page, 'Picture').click();
  const download = page.waitForEvent('download');
  await link(page, 'Save').click();
  expect(readFileSync(await (await download).path(), 'latin1')).toMatch(/^\x89PNG/);
  await button(page, 'Close').click();

  // As over plain http, where there is no clipboard API.
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await button(page, 'Copy').click();
  await expect(page.getByText('Copied')).toBeVisible();
  await button(page, 'I have saved it').click();
  await link(page, 'Race').click();
  await link(page, 'Friends').click();
  await page.getByRole('searchbox').press('ControlOrMeta+v');
  await expect(page.getByRole('searchbox')).toHaveValue(newCode);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    newCode,
  );
});

test('a new password signs the other devices out', async ({ page, newPerson }) => {
  await signUpQuietly(page, 'Careful');
  const other = await newPerson();
  await other.goto('/sign-in');
  await sendCredentials(other, 'Careful');
  await expectSignedIn(other, 'Careful');

  await page.goto('/account');
  await button(page, 'Change password').click();
  await field(page, 'Current password').fill('not the password');
  await field(page, 'New password').fill(NEW_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('That is not your password.');
  await expectAccessible(page);
  await field(page, 'Current password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(
    page.getByRole('dialog', { name: 'New recovery code' }).getByRole('code'),
  ).not.toBeEmpty();
  await expect(page.getByText('Your old code no longer works.')).toBeVisible();
  await button(page, 'I have saved it').click();

  await other.getByRole('dialog').getByRole('link', { name: 'Sign in' }).click();
  await sendCredentials(other, 'Careful', NEW_PASSWORD);
  await expectSignedIn(other, 'Careful');
  await page.reload();
  await button(page, 'Sign out everywhere').click();
  await expect(page).toHaveURL('/');
  await expect(link(page, 'Sign in')).toBeVisible();
  await expect(other.getByRole('dialog', { name: 'Signed out' })).toBeVisible();
});

test('a player picks a gem, downloads their data and deletes the account', async ({ page }) => {
  await signUpQuietly(page, 'Leaving');
  await page.goto('/account');
  await button(page, 'Choose your gem').click();
  await page.getByRole('radio', { name: 'Alexandrite' }).check();
  await expect.poll(async () => (await (await page.request.get('/api/me')).json()).avatar).toBe(35);
  await expectAccessible(page);
  await button(page, 'Close').click();

  // Safari reads the file only once the player has agreed to save it.
  await page.evaluate('revoked = []; URL.revokeObjectURL = (url) => revoked.push(url)');
  const download = page.waitForEvent('download');
  await button(page, 'Download my data').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('"Leaving"');
  expect(await page.evaluate('revoked')).toEqual([]);

  await button(page, 'Delete account').click();
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Delete for good').click();
  await expect(link(page, 'Start the journey')).toBeVisible();
  await page.goto('/u/Leaving');
  await expect(page.getByText('No player has that name.')).toBeVisible();
});

test('a guest has their data deleted', async ({ page, newHeadless }) => {
  const guest = await newHeadless(page);
  await page.goto('/account');
  await button(page, 'Delete my data').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('Your data has been deleted')).toBeVisible();
  await expect(guest.api('GET /api/me')).rejects.toMatchObject({ code: 'no-session' });
});

test('what a password manager fills in without an event is sent', async ({ page, newHeadless }) => {
  await (await newHeadless()).signUp('Managed');
  await page.goto('/sign-in');
  const fill = (name, text) =>
    field(page, name).evaluate((input, value) => (input.value = value), text);
  await fill('Name', 'Managed');
  await fill('Password', PASSWORD);
  await button(page, 'Sign in').click();
  await expectSignedIn(page, 'Managed');
});

test('a tab past the limit of sockets is told so, and gets in once there is room', async ({
  page,
  newHeadless,
}) => {
  const player = await newHeadless(page);
  const others = [];
  while (others.length < LIMITS.socketsPerPlayer) others.push(await player.rawSocket());
  await page.goto('/account');
  const reason = page.getByText('The game is open in too many tabs.');
  await expect(reason).toBeVisible();
  others[0].socket.close();
  await expect(reason).toBeHidden({ timeout: 15_000 });
});
