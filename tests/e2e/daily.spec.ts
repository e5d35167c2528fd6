import { playLinks, resultOf } from '../support/player.ts';
import { linkPair, readBoard } from './support/board.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

test('one ranked try, resumed after a reload, then shared and practised', async ({
  page,
  newHeadless,
}) => {
  await page.goto('/daily');
  await expect(page.getByText('You get one ranked try')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Start my ranked try' }).tap();
  const opening = await readBoard(page);
  await linkPair(page, 'touch');

  const me = await newHeadless(page);
  const otherTab = await me.follow((await me.api('GET /api/daily')).open);
  await expect.poll(() => otherTab.run.game.links).toBe(1);
  const board = await readBoard(page);
  await page.reload();
  expect(await readBoard(page)).toEqual(board);
  await expect(page.locator('[data-score]')).toHaveText('100');

  playLinks(otherTab);
  const score = (await resultOf(otherTab)).score.total.toLocaleString('en');
  const result = page.getByRole('dialog', { name: 'Cleared' });
  await expect(result.getByRole('definition').last()).toHaveText(score);
  await expectAccessible(page);
  await result.getByRole('button', { name: 'Done' }).tap();

  await expect(page.getByText(/You would be number \d+/)).toBeVisible();
  await expect(page.getByText('Day streak').locator('+ dd')).toHaveText('1');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Share' }).tap();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(new RegExp(`Cleared in \\d:\\d\\d for ${score} points\nhttp://[^/]+/daily$`));

  await page.getByRole('button', { name: 'Practise' }).tap();
  expect(await readBoard(page)).toEqual(opening);
  await page.getByRole('button', { name: 'Resign' }).tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).tap();
  await expect(page.getByText('Unranked: this was practice.')).toBeVisible();
  await page.getByRole('button', { name: 'Done' }).tap();
  await expect(page.getByText(score, { exact: true })).toBeVisible();
});

test('a replay of today’s board leads to the daily page until I have tried it', async ({
  page,
  newHeadless,
}) => {
  const other = await newHeadless();
  const match = await other.follow((await other.api('POST /api/daily/runs')).matchId);
  playLinks(match);
  await page.goto(`/replay/${(await resultOf(match)).runId}`);
  await expect(page.getByText('Finish your own try at today’s board first.')).toBeVisible();
  await page.getByRole('link', { name: 'Play today’s board' }).tap();
  await expect(page.getByRole('button', { name: 'Start my ranked try' })).toBeVisible();
});
