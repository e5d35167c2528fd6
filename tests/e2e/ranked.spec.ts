import { playLinks, resultOf } from '../support/player.ts';
import { startRanked } from '../support/ranked.ts';
import { button, link, signUpQuietly } from './support/accounts.ts';
import { clearBoard, findPair, linkPair, pick, readBoard } from './support/board.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { expectKept, reopen, TRAVELLER } from './support/offline.ts';

const dialog = (page, name) => page.getByRole('dialog', { name, exact: true });

async function solve(page) {
  await expect(page.getByText('Find a link', { exact: true })).toBeVisible();
  for (const cell of await findPair(page)) await pick(page, cell);
}

test('somebody alone races ranked, reloads, wins, and tries a moment again', async ({ page }) => {
  await page.goto('/race');
  await button(page, 'Ranked').dblclick();
  await expect(dialog(page, 'Ranked')).toContainText('you race a recording or a bot');
  await expectAccessible(page);
  await expect(page.getByText('A bot with a fixed rating of 1500')).toBeVisible({
    timeout: 15_000,
  });
  await expect(page.getByRole('progressbar', { name: 'Regular bot 1500' })).toBeVisible();
  await expect(page.getByRole('timer', { name: 'Get ready' })).toBeHidden();
  await linkPair(page);
  const stalled = await readBoard(page);
  await expectAccessible(page);

  // The button leads back to a race that is under way.
  page.once('dialog', (question) => question.accept());
  await page.goto('/race');
  await button(page, 'Ranked').click();
  await expect.poll(() => readBoard(page)).toEqual(stalled);
  await clearBoard(page);

  const result = dialog(page, 'You win!');
  await expect(result).toContainText(/You were [\d.]+ s faster/);
  await expect(result).toContainText(/Rating\s+\d{4}\s+\+\d+\s+Garden Gems\s+\d+ to Canyon/);
  await expectAccessible(page);
  await link(page, 'Replay').click();

  await button(page, 'Try this moment again').first().click();
  await solve(page);
  await expect(page.getByText(/^Found in [\d.]+ s$/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Show the links').click();
  await expect(page.getByRole('button', { name: /stall at/, pressed: true })).toBeVisible();

  await link(page, 'Back').click();
  await button(page, 'Race again').click();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Ranked')).toHaveAccessibleDescription(/^\d{4} · Garden Gems$/);
});

test('the fifth race places a player in a tier, which is shown with their name @slow', async ({
  page,
  newHeadless,
}) => {
  await signUpQuietly(page, 'Climber');
  const me = await newHeadless(page);
  let match;
  for (let round = 0; round < 5; round++) {
    match = await startRanked(me);
    playLinks(match);
    await resultOf(match);
  }

  await page.goto(`/ranked/${match.state.view.id}`);
  await expect(dialog(page, 'Your first tier!')).toContainText('Pharaoh’s Amulets');
  await expectAccessible(page);
  await button(page, 'Continue').click();
  await expect(dialog(page, 'You win!')).toContainText('The highest tier');

  await page.goto('/leaderboards?board=rating');
  const row = page.getByRole('listitem').filter({ hasText: 'Climber' });
  await expect(row.getByRole('img', { name: 'Pharaoh’s Amulets' })).toBeVisible();
  await expectAccessible(page);
});

test('a level shows its next medal, awards it, and the profile counts it', async ({
  page,
  newHeadless,
}) => {
  await signUpQuietly(page, 'Medallist');
  await (await newHeadless(page)).clearLevel(1);
  await page.goto('/campaign/2');
  const next = page.getByRole('img', { name: 'Bronze medal: under 0:54' });
  await button(page, 'Play').click();
  await expect(page.getByRole('grid')).toBeVisible();
  await expect(next).toBeVisible();
  await clearBoard(page);
  await expect(page.getByText(/^\w+ medal!$/)).toBeVisible();

  await page.goto('/campaign/2');
  await expect(page.getByRole('img', { name: /^Bronze medal.*0:54/ })).toBeVisible();

  await page.goto('/u/Medallist');
  const counts = page.getByRole('list', { name: 'Medals' }).locator('b');
  await expect(counts).toHaveCount(4);
  expect((await counts.allTextContents()).reduce((sum, count) => sum + Number(count), 0)).toBe(2);
  await expectAccessible(page);
});

test('the drill works with no connection, brings a miss back, and ends after a minute @slow', async ({
  newPerson,
  server,
}) => {
  const page = await newPerson(TRAVELLER);
  await page.goto(`${server.url}/campaign/1`);
  await button(page, 'Play').tap();
  await expectKept(page);
  await page.context().setOffline(true);
  await page.clock.install();
  await reopen(page, `${server.url}/race`);
  await button(page, 'Practice').tap();
  await link(page, 'My slow links').tap();
  await expect(page.getByText('These positions are dealt for you')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Start the drill').tap();
  const missed = await readBoard(page);
  await button(page, 'Show me').tap();
  for (let others = 0, last = missed; others < 3; others++) {
    await expect.poll(() => readBoard(page)).not.toEqual(last);
    last = await readBoard(page);
    await solve(page);
  }
  await expect.poll(() => readBoard(page)).toEqual(missed);
  await expectAccessible(page);

  // Back leaves the drill, and keeps what it has measured.
  await page.goBack();
  await expect(page.getByText('Am I getting faster?')).toBeVisible();
  await button(page, 'Start the drill').tap();
  await expect(async () => {
    await page.clock.runFor(5000);
    await expect(button(page, 'Another minute')).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [0] });
  await expect(page.getByText(/\d missed, and will come back/)).toBeVisible();
  await expectAccessible(page);
});
