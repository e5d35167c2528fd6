import { playLinks, resultOf } from '../support/player.ts';
import { until } from '../support/until.ts';
import { button, link } from './support/accounts.ts';
import { linkPair, readBoard } from './support/board.ts';
import { expect, expectAccessible, PHONE, shareCookies, test } from './support/fixtures.ts';

test.use(PHONE);

test('five sprints make a row, which is reported, watched and struck from a phone @slow', async ({
  page,
  newHeadless,
  newPerson,
  server,
}) => {
  test.slow();
  const me = await (await newHeadless()).signUp('Sprinter');
  await shareCookies(me, page, server.url);
  async function finish() {
    const match = await me.follow((await me.api('POST /api/sprint/runs')).matchId);
    // A time of nothing is no time to show.
    await until(() => match.elapsed() > 100);
    playLinks(match);
    return resultOf(match);
  }

  await page.goto('/');
  await link(page, 'Daily').tap();
  await page.getByRole('link', { name: /^Sprint/ }).tap();
  await expect(page.getByRole('figure', { name: 'How it works' })).toContainText('Average 1:15.00');
  await expectAccessible(page);
  for (let run = 0; run < 3; run++) await finish();

  await button(page, 'Start a run').tap();
  await linkPair(page, 'touch');
  await expect(page.getByRole('img', { name: /s behind my best/ })).toBeVisible();
  const board = await readBoard(page);
  await page.reload();
  await expect.poll(() => readBoard(page)).toEqual(board);
  await finish();
  await expect(page.getByRole('dialog')).toContainText('1 more run to an average');
  await button(page, 'Next board').tap();
  await readBoard(page);
  const { runId } = await finish();
  await expect(page.getByRole('dialog')).toContainText('A new best average!');
  await expectAccessible(page);
  await button(page, 'Done').tap();
  await link(page, 'My progress').tap();
  await expect(page.getByText(/^Best sprint average \d:\d\d/)).toBeVisible();
  await expect(
    page.getByRole('listitem').filter({ hasText: /Around the edge.*\d s/s }),
  ).toBeVisible();
  await expectAccessible(page);

  const other = await newPerson(PHONE);
  await shareCookies(await (await newHeadless()).signUp('Keeper'), other, server.url);
  await other.goto('/leaderboards?board=sprint');
  await button(other, 'Sprinter’s runs').tap();
  const replays = other.getByRole('link', { name: /Replay$/ });
  await expect(replays).toHaveCount(5);
  await replays.last().tap();
  await expect(other).toHaveURL(`/replay/${runId}`);
  await button(other, 'Report this run').tap();
  await button(other, 'Send report').tap();
  await expect(other.getByText('A moderator will look')).toBeVisible();

  await other.goto('/admin');
  await expect(other.getByText('Only a moderator can do that.')).toBeVisible();
  await server.command('admin', 'Keeper');
  await other.reload();
  await button(other, 'Watch').tap();
  await expect(other.getByRole('article', { name: 'Sprinter' }).getByRole('slider')).toBeVisible();
  await expectAccessible(other);
  await button(other, 'Strike').tap();
  await other.getByRole('dialog').getByRole('button', { name: 'Strike' }).tap();
  await expect(other.getByText('Nothing is waiting.')).toBeVisible();
  await other.getByRole('radio', { name: 'Log' }).tap();
  await expect(other.getByRole('listitem').first()).toContainText(/Strike\s+Sprinter\s+Keeper/);
  const query = { params: { board: 'sprint' }, query: {} };
  expect((await me.api('GET /api/leaderboards/:board', query)).me).toBeNull();
});
