import { countPairs } from '@raiders/engine';
import { startApp } from '../support/app.ts';
import { unreadOf } from '../support/friends.ts';
import { PASSWORD, playLinks } from '../support/player.ts';
import { startTcpProxy } from '../support/proxy.ts';
import { until } from '../support/until.ts';
import { button, field, link, sendCredentials, signUpQuietly } from './support/accounts.ts';
import { clearBoard, linkPair, readBoard } from './support/board.ts';
import { expect, expectAccessible, PHONE, shareCookies, test } from './support/fixtures.ts';
import { expectBoards, result } from './support/race.ts';

const dialog = (page, name) => page.getByRole('dialog', { name });
const pairsLeft = async (page) => countPairs(await readBoard(page));

test('an evening on a train takes nothing from the journey @slow', async ({ newPerson }) => {
  const app = await startApp();
  const proxy = await startTcpProxy([new URL(app.url).port]);
  let page = await newPerson(PHONE);
  const context = page.context();

  async function tunnel(play, ms) {
    proxy.setOffline(true);
    await expect(page.getByRole('img', { name: 'No connection' })).toBeVisible();
    await play();
    app.clock.advance(ms);
    const overdue = { dueAt: { lt: new Date(app.clock.now()) } };
    await until(async () => (await app.db.prisma.match.count({ where: overdue })) === 0);
    proxy.setOffline(false);
  }

  const openRun = () => app.db.prisma.run.findFirst({ where: { open: true } });

  try {
    // Cleared once, the level has no coach to stand in for the compass.
    const player = await app.guest();
    await player.clearLevel(1);
    await shareCookies(player, page, proxy.url);
    await page.goto(`${proxy.url}/campaign/1`);
    await button(page, 'Play').tap();
    await expectBoards(page);

    await test.step('a short one explains the score, and counts a prop once', async () => {
      await tunnel(async () => {
        await button(page, 'Compass, 6 left').tap();
        for (let links = 0; links < 3; links++) await linkPair(page, 'touch');
      }, 10_000);
      await expect(page.getByText('they count from then')).toBeVisible();
      await expect(button(page, 'Compass, 5 left')).toBeVisible();
    });

    await test.step('closing a spare tab pauses nothing', async () => {
      const spare = await context.newPage();
      await spare.goto(page.url());
      await expectBoards(spare);
      await spare.goto('about:blank');
      await spare.close();
      await linkPair(page, 'touch');
      await expect.poll(async () => (await openRun()).head).toBe(5);
      expect((await openRun()).log).not.toContain('pause');
    });

    await test.step('a tab closed in a long one is found paused, from another page', async () => {
      await tunnel(async () => {
        await linkPair(page, 'touch');
        await page.goto('about:blank');
      }, 3_600_000);
      page = await context.newPage();
      await page.goto(`${proxy.url}/campaign`);
      await expect(page.getByRole('link', { name: /^Level 1,.*paused/ })).toBeVisible();
      await expectAccessible(page);
      await page.getByRole('link', { name: /^Paused: Level 1/ }).tap();
      await button(page, 'Resume').tap();
      expect(await pairsLeft(page)).toBe(7);
    });

    await test.step('a clear counts after the limit', async () => {
      await tunnel(() => clearBoard(page, 'touch'), 3_600_000);
      await expect(page.getByRole('dialog')).toContainText('played without a connection');
      await link(page, 'Continue the journey').tap();
      await expect(page).toHaveURL(/campaign\/2$/);
    });
  } finally {
    await context.close();
    proxy.close();
    await app.close();
  }
});

test('a shaped level stands upright, and a pause keeps the focus and offers the other mode', async ({
  newPerson,
  newHeadless,
}) => {
  const page = await newPerson(PHONE);
  const player = await newHeadless(page);
  for (let level = 1; level < 14; level++) await player.clearLevel(level);
  await page.goto('/campaign/14');
  await button(page, 'Play').tap();
  await expect(page.getByRole('img', { name: 'Tiles rise' })).toBeVisible();
  expect(await readBoard(page)).toMatchObject({ rows: 10, cols: 8 });

  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('p');
  await button(page, 'Resume').press('Enter');
  await expect(page.getByRole('gridcell').nth(1)).toBeFocused();
  await page.keyboard.press('p');
  await button(page, 'Restart with no clock').tap();
  await expect(page.getByText('Relaxed: no clock')).toBeVisible();
});

test('a race is never lost by a mis-tap, and never won before the server says so @slow', async ({
  newPerson,
  newHeadless,
  server,
}) => {
  const proxy = await startTcpProxy([server.port]);
  const page = await newPerson({ ...PHONE, viewport: { width: 320, height: 568 } });
  await signUpQuietly(page, 'Clumsy');
  const me = await newHeadless(page);
  const friend = await (await newHeadless()).signUp('Keen');
  await me.api('PUT /api/friends/:name', { params: friend.me });
  await friend.api('PUT /api/friends/:name', { params: me.me });
  const { code } = await friend.api('POST /api/rooms', { body: { settings: { size: 'small' } } });
  const room = await friend.watchRoom(code);

  try {
    await page.goto(`http://localhost:${proxy.port}/race`);
    await field(page, 'Code').fill(code);
    await page.keyboard.press('Enter');
    await button(page, 'Ready').dblclick({ delay: 100 });
    await until(() => room.view.members[1]?.ready);
    room.act({ kind: 'ready', ready: true });
    await expectBoards(page);

    await page.evaluate(() => history.back());
    await button(page, 'Keep playing').click();
    await page.evaluate(() => history.back());
    await dialog(page, 'Leave this game?').getByRole('button', { name: 'Leave' }).click();
    await expect(page).toHaveURL(/race$/);
    await friend.watchRoom((await friend.api('POST /api/challenges', { body: me.me })).code);
    await link(page, 'Accept').tap();
    await expect(dialog(page, 'Give up your game?')).toContainText('You are in a race');
    await button(page, 'Keep it').tap();
    await button(page, 'Decline').tap();
    await page.getByRole('link', { name: /^In progress: Race/ }).tap();
    await expectBoards(page);

    proxy.setOffline(true);
    await clearBoard(page, 'touch');
    await expect(page.getByText('Waiting for the server…')).toBeVisible();
    playLinks(await friend.follow(room.view.matchId));
    await until(() => room.view.phase === 'waiting');
    proxy.setOffline(false);
    await expect(result(page)).toContainText('Keen wins');
    await expect(result(page)).toContainText('Keen’s finish reached the server first');
    for (const name of ['Rematch', 'Back to room', 'Leave'])
      await expect(result(page).getByRole('button', { name })).toBeInViewport({ ratio: 1 });

    await result(page).getByRole('button', { name: 'Leave' }).tap();
    await field(page, 'Code').fill(code);
    await page.keyboard.press('Enter');
    await until(() => room.view.members[1]?.tabs === 1);
    room.act({ kind: 'remove', member: me.me.id });
    await expect(link(page, 'Find another race')).toBeVisible();
    await until(() => room.view.members.length + room.view.spectators === 1);
  } finally {
    proxy.close();
  }
});

test('a rival who never comes, and a challenge that was dropped, both lead on', async ({
  page,
  newHeadless,
}) => {
  await signUpQuietly(page, 'Patient');
  const me = await newHeadless(page);
  const friend = await (await newHeadless()).signUp('Flighty');
  await me.api('PUT /api/friends/:name', { params: friend.me });
  await friend.api('PUT /api/friends/:name', { params: me.me });

  await page.goto('/race');
  await friend.api('PUT /api/queue');
  await button(page, 'Ranked').click();
  await expect(page.getByText('Rival found!')).toBeVisible();
  await friend.api('DELETE /api/queue');
  await expect(dialog(page, 'Ranked')).toContainText('Your rival did not come');
  await button(page, 'Cancel').click();

  const { code } = await friend.api('POST /api/challenges', { body: me.me });
  const room = await friend.watchRoom(code);
  room.act({ kind: 'leave' });
  await until(() => room.view.phase === 'closed');
  await page.goto(`/race/${code}`);
  await expect(page.getByText('Flighty is no longer waiting.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Challenge').click();
  await expect(page.getByText('Waiting for Flighty')).toBeVisible();
  await expectAccessible(page);

  // They are here and do not answer, so it becomes a duel.
  await button(page, 'Play it as a duel').click();
  await expect(page.getByRole('grid')).toBeVisible();
  await expect.poll(() => unreadOf(friend, 'turn')).toHaveLength(1);
});

test('a device that was signed out says so, and a new recovery code gets back in', async ({
  page,
  newHeadless,
}) => {
  await signUpQuietly(page, 'Wanderer');
  await page.goto('/account');
  await button(page, 'New recovery code').click();
  await field(page, 'Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  const code = await page.getByRole('code').innerText();
  await expectAccessible(page);
  await button(page, 'I have saved it').click();

  await (await (await newHeadless()).signIn('Wanderer')).api('DELETE /api/sessions');
  await expect(dialog(page, 'Signed out')).toContainText('no longer signed in as Wanderer');
  await dialog(page, 'Signed out').getByRole('link', { name: 'Sign in' }).click();
  await sendCredentials(page, 'Wanderer', 'not the password');
  await link(page, 'Forgot password?').click();
  await button(page, 'Use a recovery code').click();
  await expect(field(page, 'Name')).toHaveValue('Wanderer');
  await field(page, 'Recovery code').fill(code);
  await field(page, 'New password').fill('camels cross the dunes');
  await page.keyboard.press('Enter');
  await expect(link(page, 'My account: Wanderer')).toBeVisible();
});
