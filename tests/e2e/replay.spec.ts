import { countPairs, findPairs } from '@raiders/engine';
import { acknowledged, PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { startRace } from '../support/race.ts';
import { until } from '../support/until.ts';
import { clearBoard, linkPair, readBoard } from './support/board.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const pairsLeft = async (page) => countPairs(await readBoard(page));

/** Links, each at a time of its own, so that a replay can tell them apart. */
async function linkApart(match, count, gapMs = 60) {
  for (let made = 0; made < count; made++) {
    await until(() => match.elapsed() > match.run.game.at + gapMs);
    playLinks(match, 1);
  }
  await acknowledged(match);
}

test('a race is played back, stepped, scrubbed and reviewed from either seat', async ({
  page,
  newHeadless,
}) => {
  const racers = [await newHeadless(), await newHeadless()];
  const [winner, loser] = (await startRace(racers)).matches;
  await linkApart(loser, 2);
  await linkApart(winner, 3);
  const stuckOn = winner.run.game;
  await linkApart(winner, 1, winner.elapsed() + 1000);
  playLinks(winner);

  await page.goto(`/replay/${(await resultOf(winner)).runId}`);
  expect(await readBoard(page)).toEqual(stuckOn.opening);
  await page.getByRole('button', { name: 'Next move' }).click();
  await page.getByRole('button', { name: 'Next move' }).click();
  expect(await pairsLeft(page)).toBe(22);
  await page.getByRole('button', { name: 'Previous move' }).click();
  expect(await pairsLeft(page)).toBe(23);

  await page.getByRole('button', { name: /stall/ }).first().click();
  expect(await readBoard(page)).toEqual(stuckOn.board);
  const open = findPairs(stuckOn.board).length;
  await expect(page.locator('[data-line=hint]')).toHaveCount(Math.min(open, 5));
  await expect(page.getByRole('button', { pressed: true })).toHaveText(
    new RegExp(`of ${open}\\.|${open} links? w`),
  );
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Speed: 1×' }).click();
  await expect(page.getByRole('button', { name: 'Speed: 2×' })).toBeVisible();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(() => pairsLeft(page)).toBe(0);

  await page.getByRole('radio', { name: racers[1].me.name }).last().check();
  expect(await readBoard(page)).toEqual(loser.run.game.board);
  await page.getByRole('slider').fill('0');
  expect(await pairsLeft(page)).toBe(24);
});

test('a newcomer opens a link to my run and beats my ghost @slow', async ({
  page,
  newPerson,
  newHeadless,
}) => {
  const me = await newHeadless(page);
  const run = await me.startLevel(1);
  await linkApart(run, 2);
  // Starting another run leaves this one unfinished, so that its ghost never ends the race.
  await me.startLevel(1);
  await page.goto(`/replay/${(await resultOf(run)).runId}`);
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Copied')).toBeVisible();

  const friend = await newPerson();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.getByRole('link', { name: 'Race its ghost' }).click();
  await expect(friend.getByText(me.me.name, { exact: true })).toBeVisible();
  await expect(friend.getByText(/made 2 links in 0:\d\d/)).toBeVisible();
  await expectAccessible(friend);
  await friend.getByRole('button', { name: 'Start the race' }).click();
  expect(await readBoard(friend)).toEqual(run.run.game.opening);
  await expect(friend.getByRole('progressbar', { name: /ghost/ })).toHaveAttribute(
    'aria-valuenow',
    '2',
  );

  await linkPair(friend);
  await friend.reload();
  expect(await pairsLeft(friend)).toBe(11);
  await clearBoard(friend);
  await expect(friend.getByText('You win!')).toBeVisible();
  await expect(friend.getByText('Ghost races are unranked.')).toBeVisible();
  await expectAccessible(friend);

  await friend.getByRole('button', { name: 'Race again' }).click();
  await expect.poll(() => pairsLeft(friend)).toBe(12);
  await expect(friend.locator('[data-score]')).toHaveText('0');
});

test('a ghost race outlives the account that its ghost came from', async ({
  page,
  newHeadless,
}) => {
  const owner = await (await newHeadless()).signUp('Fleeting');
  const match = await owner.startLevel(1);
  playLinks(match, 2);
  match.play({ kind: 'resign' });
  await page.goto(`/replay/${(await resultOf(match)).runId}/race`);
  await page.getByRole('button', { name: 'Start the race' }).click();
  await expect(page).toHaveURL(/match=/);
  await owner.api('DELETE /api/me', { body: { password: PASSWORD } });
  await page.reload();
  await expect(page.getByRole('grid')).toBeVisible();
});

test('an unknown replay is not a dead end', async ({ page }) => {
  await page.goto('/replay/nothing');
  await expect(page.getByRole('main').getByRole('link', { name: 'Home' })).toBeVisible();
  await expectAccessible(page);
});
