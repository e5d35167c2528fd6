import { button, link, signUpQuietly } from './support/accounts.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

const list = (page, name) => page.getByRole('list', { name });

test('a request is accepted, presence is live, and a block can be lifted', async ({
  page,
  newPerson,
}) => {
  const phone = await newPerson(PHONE);
  await signUpQuietly(page, 'Amina');
  await signUpQuietly(phone, 'Bashir');
  await phone.goto('/');
  await page.goto('/friends');
  await page.getByRole('searchbox', { name: 'Find a player' }).fill('bash');
  await button(page, 'Add friend').click();
  await expect(list(page, 'Sent requests')).toContainText('Bashir');

  await phone.getByRole('list', { name: 'Today' }).getByText('Amina wants to be friends').click();
  await expect(list(phone, 'Friend requests')).toContainText('Amina');
  await expectAccessible(phone);
  await button(phone, 'Accept').click();
  await expect(list(phone, 'My friends')).toContainText(/Amina\s+Online/);
  await expect(list(page, 'My friends')).toContainText(/Bashir\s+Online/);
  await expectAccessible(page);
  await phone.close();
  await expect(list(page, 'My friends')).toContainText(/Bashir\s+No games yet/);

  await button(page, 'More about Bashir').click();
  await button(page, 'Block').click();
  await expect(list(page, 'Blocked')).toContainText('Bashir');
  await expect(list(page, 'My friends')).toBeHidden();
  await button(page, 'Unblock').click();
  await expect(button(page, 'Add friend')).toBeVisible();
});

test('a challenge leaves the focus alone, and can be answered over a dialog', async ({
  page,
  newHeadless,
}) => {
  await signUpQuietly(page, 'Chen');
  const rival = await (await newHeadless()).signUp('Darya');
  await rival.api('PUT /api/friends/:name', { params: { name: 'Chen' } });
  await page.goto('/u/darya');
  await button(page, 'Accept request').click();
  await expect(button(page, 'Challenge')).toBeVisible();
  await button(page, 'More about Darya').click();

  const challenge = () => rival.api('POST /api/challenges', { body: { name: 'Chen' } });
  const first = await rival.watchRoom((await challenge()).code);
  await expect(page.getByText('Darya challenges you!')).toBeVisible();
  await expect(button(page, 'Remove friend')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Decline').click();
  await expect.poll(() => first.view.lapsed?.why).toBe('declined');

  await page.keyboard.press('Escape');
  const { code } = await challenge();
  await rival.watchRoom(code);
  await link(page, 'Accept').click();
  await expect(page).toHaveURL(`/race/${code}`);
});

test('a visitor is invited to sign up', async ({ page }) => {
  await page.goto('/friends');
  await expect(link(page, 'Sign up')).toHaveAttribute('href', '/sign-up?next=%2Ffriends');
  await expectAccessible(page);
});
