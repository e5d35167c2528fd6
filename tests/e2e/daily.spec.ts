import { startApp } from '../support/app.ts';
import { playLinks, resultOf } from '../support/player.ts';
import { button, link } from './support/accounts.ts';
import { linkPair, readBoard } from './support/board.ts';
import { expect, expectAccessible, PHONE, shareCookies, test } from './support/fixtures.ts';

test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

test('one ranked try, resumed after a reload, then shared and practised', async ({
  page,
  newHeadless,
}) => {
  await page.goto('/daily');
  await expect(page.getByText('One try a day')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Play today’s board' }).tap();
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
    .toMatch(
      new RegExp(`Cleared in \\d:\\d\\d for ${score} points\nhttp://[^/]+/daily\\?run=\\w+$`),
    );

  // A guest has no rank yet.
  await expect(page.getByText('My rank')).toHaveCount(0);
  await button(page, 'Past boards').tap();
  await expect(page.getByRole('link', { name: /: Cleared$/ })).toHaveAttribute(
    'aria-current',
    'date',
  );
  await expectAccessible(page);
  await button(page, 'Close').tap();
  await page.getByRole('button', { name: 'Picture' }).tap();
  const picture = page.getByRole('dialog').getByRole('img', { name: /Cleared in/ });
  await expect(picture).toHaveJSProperty('naturalWidth', 1080);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Save' }).tap();
  expect((await download).suggestedFilename()).toMatch(/^daily-.*\.png$/);
  await page.getByRole('button', { name: 'Close' }).tap();

  await page.getByRole('button', { name: 'Practise' }).tap();
  expect(await readBoard(page)).toEqual(opening);
  await page.getByRole('button', { name: 'Resign' }).tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).tap();
  await expect(page.getByText('Unranked: this was practice.')).toBeVisible();
  await page.getByRole('button', { name: 'Done' }).tap();
  await expect(page.getByText(score, { exact: true })).toBeVisible();
});

test('a replay of today’s board leads to my own try, and then back to it', async ({
  page,
  newHeadless,
}) => {
  const other = await newHeadless();
  const match = await other.follow((await other.api('POST /api/daily/runs')).matchId);
  playLinks(match);
  const dare = `/replay/${(await resultOf(match)).runId}/race`;
  await page.goto(dare);
  await expect(page.getByText('Finish your own try at today’s board first.')).toBeVisible();
  await page.getByRole('link', { name: 'Play today’s board' }).tap();
  await page.getByRole('button', { name: 'Play today’s board' }).tap();
  await linkPair(page, 'touch');
  await page.getByRole('button', { name: 'Resign' }).tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).tap();
  await page.getByRole('link', { name: 'Open my friend’s game' }).tap();
  await expect(page).toHaveURL(dare);
  await expect(page.getByRole('button', { name: 'Start the race' })).toBeVisible();
});

test('a try that crosses midnight is shared as its own day’s, and practised from the calendar @slow', async ({
  page,
}) => {
  // In this process, for a clock that can be moved on.
  const app = await startApp();
  try {
    const me = await app.guest();
    await shareCookies(me, page, app.url);
    app.clock.advance((await me.api('GET /api/daily')).endsInMs - 120_000);
    await page.goto(`${app.url}/daily`);
    await button(page, 'Play today’s board').tap();
    const opening = await readBoard(page);
    app.clock.advance(130_000);
    playLinks(await me.follow((await me.api('GET /api/daily')).open));
    await button(page, 'Done').tap();
    await button(page, 'Share').tap();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(/Mar 1, 2027\nCleared in/);

    await link(page, 'Today’s board').tap();
    await expect(button(page, 'Play today’s board')).toBeVisible();
    await button(page, 'Past boards').tap();
    await link(page, 'Mar 1, 2027: Cleared').tap();
    await button(page, 'Practise').tap();
    await expect.poll(() => readBoard(page)).toEqual(opening);
  } finally {
    await app.close();
  }
});
