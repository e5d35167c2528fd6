import { countPairs } from '@raiders/engine';
import { playLinks } from '../support/player.ts';
import { until } from '../support/until.ts';
import { button, field } from './support/accounts.ts';
import { linkPair, readBoard } from './support/board.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { choose, expectBoards, pressReady, result } from './support/race.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const team = (page, name) => page.getByRole('group', { name });

test('four find an open table, pick sides, battle on the camel and have a rematch @slow', async ({
  newPerson,
  newHeadless,
}) => {
  const [host, friend] = [await newPerson(PHONE), await newPerson(SMALL_PHONE)];
  await Promise.all([host.goto('/race'), friend.goto('/race')]);
  await button(host, 'Create room').click();
  await choose(host, 'Kind of game', 'Battle');
  await host.getByRole('button', { name: 'Any shape' }).click();
  await expectAccessible(host);
  await button(host, 'Camel').click();
  await choose(host, 'Teams', '3v3');
  await button(host, 'Choose a nickname').click();
  await field(host, 'Nickname').fill('M');
  await button(host, 'Save').click();
  await expect(host.getByRole('alert')).toContainText('2 to 20');
  await field(host, 'Nickname').fill('Mei');
  await button(host, 'Save').click();
  await choose(host, 'Open to all', 'On');

  const table = friend.getByRole('link', { name: /Mei \(Guest\).*Battle · 3v3 · Camel/ });
  await expect(table).toBeVisible();
  await expectAccessible(friend);
  await table.click();
  await host.getByRole('radio', { name: '2v2', exact: true }).click();
  await expect(friend.getByRole('list', { name: 'Rules' })).toContainText('2v2');
  await button(friend, 'Join Team Sun').click();
  await expect(team(host, 'Team Sun').getByRole('listitem')).toHaveText([
    /Mei \(Guest\)/,
    /Not ready/,
  ]);
  const rivals = [await newHeadless(), await newHeadless()];
  const rooms = await Promise.all(rivals.map((rival) => rival.joinRoom(host.url().slice(-5))));
  await expect(team(friend, 'Team Moon')).toContainText(rivals[1].me.name);
  await expectAccessible(host);

  for (const room of rooms) room.act({ kind: 'ready', ready: true });
  await pressReady(host, friend);
  await expectBoards(host, friend);
  await linkPair(friend, 'touch');
  playLinks(await rivals[0].follow(await until(() => rooms[0].view.matchId)));
  await expect(result(friend)).toBeVisible();
  for (const room of rooms) room.act({ kind: 'ready', ready: true });
  for (const page of [host, friend]) await button(page, 'Rematch').click();
  await expect(result(friend)).toBeHidden();
  await expect.poll(async () => countPairs(await readBoard(friend))).toBe(28);
});

test('practice gives somebody alone a 2v2 with bots, on an upright camel that fits', async ({
  newPerson,
}) => {
  const page = await newPerson(SMALL_PHONE);
  await page.goto('/race');
  await button(page, 'Practice').click();
  await button(page, '2v2 battle with bots').click();
  await expectBoards(page);
  await linkPair(page, 'touch');
  const { cells } = await readBoard(page);
  // Only the head is above the humps, and only the legs are below the belly.
  expect(cells.slice(3, 10).concat(cells.slice(90, 93))).toEqual(Array(10).fill(0));
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
  expect((await page.getByRole('grid').boundingBox()).width).toBeGreaterThanOrEqual(320);
});
