import { playTry } from '../support/friends.ts';
import { button, link } from './support/accounts.ts';
import { expect, expectAccessible, shareCookies, test } from './support/fixtures.ts';

const rows = (page, name) => page.getByRole('list', { name }).getByRole('listitem');

test('my row and neighbours show below the first page, which leads on to them', async ({
  page,
  newHeadless,
  server,
}) => {
  await Promise.all(
    Array.from({ length: 21 }, async (_, index) => {
      const player = await (await newHeadless()).signUp(`Crowd ${index}`);
      await player.clearLevel(1);
      await player.clearLevel(2);
    }),
  );
  // One level against the crowd's two puts this player below them all.
  const me = await (await newHeadless()).signUp('Straggler');
  const { runId, score } = await me.clearLevel(1);
  await shareCookies(me, page, server.url);

  await page.goto('/leaderboards');
  await expect(rows(page, 'Ranking')).toHaveCount(20);
  await expect(rows(page, 'Around you').nth(2)).toContainText('Straggler');
  await expectAccessible(page);
  await button(page, 'Show more').click();
  await expect(rows(page, 'Ranking').filter({ hasText: 'Straggler' })).toHaveCount(1);
  await expect(rows(page, 'Around you')).toHaveCount(0);

  // A total opens the runs that make it, and both ways back from a replay keep the place.
  await button(page, 'Straggler’s runs').click();
  const part = page.getByRole('link', {
    name: `Level 1 ${score.total.toLocaleString('en')} Replay`,
  });
  for (const back of [() => page.goBack(), () => link(page, 'Back').click()]) {
    await part.click();
    await expect(page.getByRole('slider')).toBeVisible();
    await expect(page).toHaveURL(`/replay/${runId}`);
    await back();
    await expect(part).toBeInViewport();
  }

  await page.getByRole('radio', { name: 'Friends' }).check();
  await expect(rows(page, 'Ranking')).toHaveText([/Straggler/]);
  await page.getByRole('link', { name: /^Straggler/ }).click();
  await expect(page).toHaveTitle(/^Straggler/);
  await expect(page.getByRole('link', { name: /Level 1 Cleared/ })).toHaveAttribute(
    'href',
    `/replay/${runId}`,
  );
  await expectAccessible(page);
  await page.goBack();
  await expect(page).toHaveURL('/leaderboards?board=campaign&among=friends');
});

test('the pickers choose a level or a day, and an empty board invites play', async ({
  page,
  newHeadless,
}) => {
  const me = await newHeadless(page);
  for (const level of [1, 2]) await me.clearLevel(level);
  await playTry(me, await me.api('POST /api/daily/runs'));
  await page.goto('/leaderboards');
  const levels = page.getByRole('combobox', { name: 'Level' });
  await levels.selectOption({ label: 'Level 2 · Xi’an' });
  await expect(page).toHaveURL('/leaderboards?board=level-2-v2');
  await expect(levels).not.toContainText('Level 30');
  await button(page, 'Previous level').click();
  await expect(page).toHaveURL('/leaderboards?board=level-1');
  await page.getByRole('radio', { name: 'Time' }).click();
  await expect(page.getByText('The fastest clear with no power-up and no pause.')).toBeVisible();
  await page.getByRole('radio', { name: 'Score' }).click();

  await page.goto('/leaderboards?board=level-2');
  await expect(levels.getByRole('option', { selected: true })).toHaveText('Level 2 (old version)');

  await page.getByRole('radio', { name: 'Daily' }).check();
  await expect(button(page, 'Next day')).toBeDisabled();
  await page.getByLabel('Day', { exact: true }).fill('2020-03-01');
  await button(page, 'Previous day').click();
  await expect(page).toHaveURL('/leaderboards?board=daily-2020-02-29');
  await expect(page.getByText('Nobody was ranked on this day.')).toBeVisible();
  await expect(link(page, 'Play today’s board')).toHaveAttribute('href', '/daily');
  await expectAccessible(page);
});
