import { playLinks } from '../support/player.ts';
import { startRace } from '../support/race.ts';
import { until } from '../support/until.ts';
import { button, link } from './support/accounts.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import {
  choose,
  createRoom,
  expectBoards,
  nameOf,
  progressOf,
  resign,
  result,
  seats,
} from './support/race.ts';

test('three race a series while a fourth watches, and then takes a seat @slow', async ({
  page: host,
  newPerson,
  newHeadless,
}) => {
  const invite = await createRoom(host);
  const code = invite.slice(-5);

  await choose(host, 'Seats', '3');
  await choose(host, 'Best of', '3');
  const [fast, slow] = [await newHeadless(), await newHeadless()];
  const [fastRoom, slowRoom] = [await fast.joinRoom(code), await slow.joinRoom(code)];

  const watcher = await newPerson(PHONE);
  await watcher.goto(`/race/${code.toLowerCase()}`);
  await expect(watcher).toHaveURL(invite);
  await expect(watcher.getByText('The room is full, so you are watching.')).toBeVisible();
  await expect(host.getByText('1 watching')).toBeVisible();
  await button(host, 'Send an emote').click();
  await button(host, 'Good luck!').click();
  await expect(seats(watcher)).toContainText('Good luck!');
  await expectAccessible(host);
  await expectAccessible(watcher);

  async function fastWins(start: string, during = async () => {}) {
    const last = fastRoom.view?.matchId;
    for (const room of [fastRoom, slowRoom]) room.act({ kind: 'ready', ready: true });
    await button(host, start).click();
    await until(() => fastRoom.view?.matchId !== last);
    const matchId = fastRoom.view?.matchId ?? '';
    const [winning, losing] = await Promise.all([fast.follow(matchId), slow.follow(matchId)]);
    await expectBoards(host);
    await during();
    playLinks(winning);
    losing.play({ kind: 'resign' });
    await expect(progressOf(host, fast.me.name)).toHaveAttribute('aria-valuenow', '24');
    await resign(host);
    await expect(result(watcher)).toContainText(`${fast.me.name} wins`);
  }

  await fastWins('Ready', async () => {
    await expect(watcher.locator('[data-gem]:not([data-gem="0"])')).toHaveCount(3 * 48);
    await expect(watcher.getByText('The room is full, so you are watching.')).toBeVisible();
    await button(host, 'Send an emote').click();
    await expectAccessible(host);
    await button(host, 'Wow!').click();
    await expect(watcher.getByText('Wow!')).toBeVisible();
    await expectAccessible(watcher);
  });
  await expect(result(host).getByRole('img', { name: '1 win' })).toBeVisible();
  await fastWins('Next round');
  await expect(result(host)).toContainText(`${fast.me.name} takes the series!`);

  slowRoom.act({ kind: 'leave' });
  await expect(button(watcher, 'Ready')).toBeVisible();
});

test('a latecomer watches, has a seat in the next race, and gets 30 s after its first clear', async ({
  page,
  newHeadless,
}) => {
  const players = [await newHeadless(), await newHeadless()];
  const { code, rooms, matchId, matches } = await startRace(players);
  await page.goto(`/race/${code}`);
  await expect(page.getByText('have a seat in the next')).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(2);
  playLinks(matches[0]);
  await expect(result(page)).toContainText(`${players[0].me.name} wins`);

  for (const room of rooms) room.act({ kind: 'ready', ready: true });
  await button(page, 'Ready').click();
  await until(() => rooms[0].view.matchId !== matchId);
  const next = await players[0].follow(rooms[0].view.matchId);
  await expect(button(page, 'Resign')).toBeEnabled();
  playLinks(next);
  await expect(page.getByRole('timer', { name: 'Time left' })).toHaveText(/^0:(30|2\d)$/);
});

test('a host on several networks chooses the address to invite to', async ({ page }) => {
  const lanUrls = ['http://192.168.1.7:3000', 'http://10.8.0.2:3000'];
  await page.route('**/api/server', (route) =>
    route.fulfill({ json: { publicUrl: null, lanUrls, ownComputer: true } }),
  );
  await createRoom(page);
  const link = page.getByRole('textbox', { name: 'Invite link' });
  await expect(link).toHaveValue(/^http:\/\/192\.168\.1\.7:3000\/race\//);
  await page.getByRole('radio', { name: '10.8.0.2' }).check();
  await page.reload();
  await expect(link).toHaveValue(/^http:\/\/10\.8\.0\.2:3000\/race\//);
});

test('a second tab is the same player, and a second player is another @slow', async ({
  page: host,
}) => {
  const invite = await createRoom(host);
  await expect(host.getByText('This link works on this computer only.')).toBeVisible();
  const tab = await host.context().newPage();
  await tab.goto(invite);
  await expect(tab.getByText('Both tabs are the same player')).toBeVisible();
  await expect(seats(host).getByText(/^(You|Not ready)$/)).toHaveText(['You']);
  await tab.close();

  const opened = host.context().waitForEvent('page');
  await button(host, 'Open as a second player').click();
  const second = await opened;
  await expect(second).toHaveURL(invite.replace('localhost', '127.0.0.1'));
  const name = await nameOf(second);
  await expect(second.getByRole('textbox', { name: 'Invite link' })).toBeVisible();
  await expect(second.getByText('npm start')).toBeHidden();
  const seat = seats(host).getByRole('listitem').filter({ hasText: name });

  await test.step('going elsewhere keeps the seat, but not the readiness', async () => {
    await button(second, 'Ready').click();
    await expect(seat).toContainText('Ready!');
    await link(second, 'Back').click();
    await expect(seat).toContainText('Away');
    await second.goBack();
    await expect(seat).toContainText('Not ready');
  });

  await test.step('a player who has left sits down again only by choice', async () => {
    await button(second, 'Leave').click();
    await expect(seat).toBeHidden();
    await expect(button(second, 'Create room')).toBeVisible();
    await second.goBack();
    await button(second, 'Take a seat').click();
    await expect(seat).toBeVisible();
  });

  await test.step('the host adds a bot and removes the player', async () => {
    await button(host, 'Add bot').click();
    await button(host, 'Regular bot').click();
    await expect(seats(second)).toContainText('Regular bot');
    await button(host, `Remove ${name}`).click();
    await expectAccessible(host);
    await button(host, 'Remove').click();
    await expect(second.getByText('The host does not let you into this room.')).toBeVisible();
    await expect(seat).toBeHidden();
  });
});
