import { countPairs } from '@raiders/engine';
import { button, field, link, signUpQuietly } from './support/accounts.ts';
import { clearBoard, linkPair, readBoard } from './support/board.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import {
  createRoom,
  expectBoards,
  nameOf,
  pressReady,
  progressOf,
  resign,
  result,
} from './support/race.ts';

test('two guests race from a link, through a reload and a killed server', async ({
  page: host,
  newPerson,
  server,
}) => {
  const invite = await createRoom(host);
  const friend = await newPerson();
  await friend.goto(invite);
  const [hostName, friendName] = [await nameOf(host), await nameOf(friend)];

  await pressReady(host, friend);
  await expect(host.getByRole('timer', { name: 'Get ready' })).toBeVisible();
  await expectBoards(host, friend);
  expect(await readBoard(friend)).toEqual(await readBoard(host));

  await linkPair(friend);
  await linkPair(host);
  await linkPair(host);
  await expect(progressOf(host, friendName)).toHaveAttribute('aria-valuenow', '1');
  await expect(progressOf(friend, hostName)).toHaveAttribute('aria-valuenow', '2');

  const board = await readBoard(host);
  expect(countPairs(board)).toBe(22);
  await host.reload();
  expect(await readBoard(host)).toEqual(board);
  const faceless = () =>
    host
      .locator('[role=gridcell]:not([data-gem="0"])')
      .evaluateAll((tiles) =>
        tiles.filter((tile) => !/url/.test(getComputedStyle(tile).backgroundImage)),
      );
  await expect.poll(faceless).toEqual([]);

  await clearBoard(host);
  await expect(result(host)).toContainText('You win!');
  await expect(result(friend)).toContainText(`${hostName} wins`);

  await server.killAndRestart();
  await Promise.all([host.reload(), friend.reload()]);
  await expect(result(host)).toContainText('You win!');
  await expect(result(friend)).toContainText(`${hostName} wins`);
  await link(friend, `Watch the replay: ${hostName}`).click();
  await expect(friend).toHaveURL(/\/replay\//);
});

test('a rated race makes a friend, who is challenged and asks for a rematch @slow', async ({
  page: ada,
  newPerson,
}) => {
  const bo = await newPerson(PHONE);
  await signUpQuietly(ada, 'Racer Ada');
  await signUpQuietly(bo, 'Racer Bo');
  async function adaWins() {
    await expectBoards(ada, bo);
    await linkPair(ada);
    await resign(bo);
    await expect(result(ada)).toContainText('You win!');
  }

  // Together, since whoever is alone for five seconds races a recording.
  for (const page of [ada, bo]) await page.goto('/race');
  await Promise.all([ada, bo].map((page) => button(page, 'Ranked').click()));
  await adaWins();
  await expect(result(ada)).toContainText('Your rival barely played');
  await expect(result(bo)).toContainText(/Rating\s+1\d{3}\s+−\d+/);
  await button(ada, 'Add friend').click();
  await button(bo, 'Accept request').click();
  await expect(result(ada)).toContainText('Friends');
  await expectAccessible(ada);
  await result(bo).getByRole('button', { name: 'Leave' }).click();
  await button(ada, 'Find another race').click();

  await button(ada, 'Challenge').click();
  await expect(ada.getByText('Waiting for Racer Bo')).toBeVisible();
  await expectAccessible(ada);
  await button(bo, 'Decline').click();
  await expect(ada.getByText('Racer Bo declined the challenge.')).toBeVisible();
  await button(ada, 'Leave').click();

  await button(ada, 'Challenge').click();
  await bo.getByRole('log').getByText('Accept').click();
  await adaWins();
  await expect(result(ada)).toContainText('Head-to-head with Racer Bo: 2 won, 0 lost');
  await expect(result(bo)).toContainText('Head-to-head with Racer Ada: 0 won, 2 lost');

  await button(bo, 'Rematch').click();
  await expect(result(ada)).toContainText('Racer Bo wants to race again!');
  await button(ada, 'Rematch').click();
  // Until then, the last race's board is still there.
  for (const page of [ada, bo]) await expect(result(page)).toBeHidden();
  await expectBoards(ada, bo);
  expect(countPairs(await readBoard(bo))).toBe(40);
});

test('somebody alone practises against a bot', async ({ page }) => {
  await page.goto('/race');
  await expect(button(page, 'Practice')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Practice').click();
  await expectAccessible(page);
  await button(page, 'Expert bot').click();
  // A busy machine can miss the countdown, but the racers are there both during it and after.
  await expect(progressOf(page, 'Expert bot')).toBeVisible();
  await expectAccessible(page);

  await expectBoards(page);
  await expect(progressOf(page, 'Expert bot')).not.toHaveAttribute('aria-valuenow', '0');
  await resign(page);
  await expect(result(page)).toContainText('Expert bot wins');

  const room = page.url();
  await result(page).getByRole('button', { name: 'Leave' }).click();
  await expect(page).toHaveURL('/race');
  await page.goto(room);
  await expect(page.getByText('The room has closed.')).toBeVisible();
  await expect(page.getByText('Expert bot wins')).toBeVisible();
  await expectAccessible(page);
});

test('a wrong code and an unknown room name their cause', async ({ page }) => {
  await page.goto('/race/no');
  await expect(page.getByText('That is not a room’s code.')).toBeVisible();
  await field(page, 'Code').fill('BC');
  await button(page, 'Join').click();
  await expect(page.getByRole('alert')).toHaveText(/five characters and a club’s ten/);

  await field(page, 'Code').fill(' ａａ-aa a');
  await button(page, 'Join').click();
  await expect(page).toHaveURL('/race/AAAAA');
  await expect(page.getByText('No room has that code.')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Find another race').click();
  await expect(button(page, 'Ranked')).toBeVisible();
});
