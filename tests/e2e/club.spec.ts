import { readFileSync } from 'node:fs';
import { startApp } from '../support/app.ts';
import { button, field, link, signUpQuietly } from './support/accounts.ts';
import { clearBoard, linkPair, readBoard } from './support/board.ts';
import { expect, expectAccessible, PHONE, shareCookies, test } from './support/fixtures.ts';
import { resign, seats } from './support/race.ts';

test.use(PHONE);

const NAME = '三年级（2）班';
const rowOf = (page, name) => page.getByRole('listitem').getByRole('button', { name });
const confirm = (page, name) =>
  page.getByRole('dialog').last().getByRole('button', { name, exact: true }).tap();

async function join(page, nickname) {
  await field(page, 'Your name in the club').fill(nickname);
  await button(page, 'Join the club').tap();
}

/** A club whose owner has this page, and whose other member has the page that is returned. */
async function clubOfTwo({ page, newPerson, newHeadless }) {
  const owner = await newHeadless(page);
  const params = await owner.api('POST /api/clubs', { body: { name: NAME, nickname: 'Teacher' } });
  const pupil = await newPerson(PHONE);
  await pupil.goto(`/club/${params.code}`);
  await join(pupil, '小明');
  await expect(rowOf(pupil, 'Teacher')).toBeVisible();
  await page.goto(`/club/${params.code}`);
  return { params, pupil };
}

test('guests make a club, join it, play, and see its champion on Monday @slow', async ({
  page,
  newPerson,
}) => {
  const app = await startApp({ limits: { countdownMs: 0 } });
  try {
    await page.goto(`${app.url}/race`);
    await link(page, 'Clubs').tap();
    await button(page, 'Start a club').tap();
    await expect(field(page, 'Club name')).toHaveAttribute('aria-invalid', 'true');
    await field(page, 'Club name').fill(NAME);
    await page.getByRole('radio', { name: 'Tiger' }).tap();
    await field(page, 'Your name in the club').fill('Teacher');
    await expectAccessible(page);
    await button(page, 'Start a club').dblclick();
    await expect(button(page, 'Share')).toBeVisible();
    await expectAccessible(page);

    const pupil = await newPerson(PHONE);
    await pupil.goto(`${app.url}/race`);
    await field(pupil, 'Code').fill(`Join Class! ${page.url()}。`);
    await button(pupil, 'Join').tap();
    await expect(pupil.getByText('Run by Teacher')).toBeVisible();
    await expectAccessible(pupil);
    await join(pupil, 'teacher');
    await expect(pupil.getByText(/A member has that name already/)).toBeVisible();
    await join(pupil, '小明');
    await expect(button(pupil, 'Play today’s board')).toBeInViewport();
    await button(pupil, 'Play today’s board').tap();
    await linkPair(pupil, 'touch');
    const board = await readBoard(pupil);
    await expect.poll(() => app.db.prisma.run.count({ where: { head: 1 } })).toBe(1);
    await pupil.reload();
    expect(await readBoard(pupil)).toEqual(board);
    await clearBoard(pupil, 'touch');
    await expect(pupil.getByText('points for you today')).toBeVisible();
    await expectAccessible(pupil);
    await expect(page.getByText(/Fastest today: 小明/)).toBeVisible();

    await page.goto(app.url);
    const today = page.getByRole('list', { name: 'Today' });
    await expect(today.getByRole('link')).toHaveText([/is waiting.*小明 leads the week/s]);
    await page.goto('about:blank');
    await pupil.goto('about:blank');
    app.clock.advance(7 * 86_400_000);
    await page.goto(app.url);
    await today.getByText(`小明 won the week in ${NAME}`).tap();
    await expect(page.getByText('Last week’s champion')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Picture').tap();
    await expect(page.getByRole('img', { name: /Champion of the week: 小明/ })).toBeVisible();
    await button(page, 'Close').tap();

    await button(page, 'More about the club').tap();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      link(page, 'Download results (CSV)').tap(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(/^\ufeffWeek,.*,小明,1,\d+,1,/s);
    await link(page, 'The club’s leaderboards').tap();
    await expect(page.getByRole('radio', { name: 'Club' })).toBeChecked();
    await expectAccessible(page);
  } finally {
    await app.close();
  }
});

test('guests who are clubmates race now, and duel each other', async ({
  page,
  newPerson,
  newHeadless,
}) => {
  const { pupil, params } = await clubOfTwo({ page, newPerson, newHeadless });
  await pupil.goto('/daily');
  await expect(rowOf(page, /小明.*Online/)).toBeVisible();
  await button(page, 'Race now').tap();
  await expect(pupil.getByText(`Teacher calls ${NAME} to a race!`)).toBeVisible();
  await link(pupil, 'Accept').tap();
  await expect(seats(page)).toContainText('小明');

  await page.goto(`/club/${params.code}`);
  await rowOf(page, '小明').tap();
  await expectAccessible(page);
  await button(page, 'Duel').tap();
  await linkPair(page, 'touch');
  await resign(page);
  await pupil.goto('/');
  await pupil.getByText(/Your turn against Teacher/).tap();
  await button(pupil, 'Play my turn').tap();
  await resign(pupil);
  await expect(button(pupil, 'Rematch')).toBeVisible();
  await pupil.getByRole('link', { name: /Our rivalry/ }).tap();
  await expect(button(pupil, 'Duel')).toBeVisible();
});

test('an owner renames the club, changes its link, removes a member and closes it', async ({
  page,
  newPerson,
  newHeadless,
}) => {
  const { pupil, params } = await clubOfTwo({ page, newPerson, newHeadless });
  await button(page, 'More about the club').tap();
  await button(page, 'Club settings').tap();
  await field(page, 'Club name').fill('Class 2');
  await page.getByRole('switch').tap();
  await expectAccessible(page);
  await button(page, 'Save').tap();
  await expect(page.getByText(/the faster you clear it/)).toBeVisible();

  await button(page, 'More about the club').tap();
  await button(page, 'Change the link').tap();
  await confirm(page, 'Change the link');
  await expect(page).not.toHaveURL(new RegExp(params.code));
  await expect(pupil).toHaveURL(page.url());
  const stranger = await newPerson(PHONE);
  await stranger.goto(`/club/${params.code}`);
  await expect(stranger.getByText(/No club has this link/)).toBeVisible();

  await signUpQuietly(pupil, 'Clubber');
  await rowOf(page, 'Clubber').tap();
  await button(page, 'Remove from the club').tap();
  await confirm(page, 'Remove from the club');
  await expect(button(page, 'Share')).toBeVisible();
  await pupil.goto(page.url());
  await button(pupil, 'Join the club').tap();
  await expect(pupil.getByText('You cannot join this club by this link.')).toBeVisible();

  await button(page, 'More about the club').tap();
  await button(page, 'Close the club').tap();
  await confirm(page, 'Close the club');
  await expect(button(page, 'Start a club')).toBeVisible();
});

test('an answer that comes after a member has left the page does not bring them back', async ({
  page,
  newPerson,
  newHeadless,
}) => {
  const { params } = await clubOfTwo({ page, newPerson, newHeadless });
  await button(page, 'More about the club').tap();
  const poll = await new Promise((hold) => void page.route(`**/api/clubs/${params.code}`, hold));
  await link(page, 'The club’s leaderboards').tap();
  await expect(page.getByRole('radio', { name: 'Club' })).toBeChecked();
  await poll.continue();
  await (await poll.request().response()).finished();
  await page.getByRole('radio', { name: 'Everyone' }).tap();
  await expect(page.getByText(/Nobody|First place/)).toBeVisible();
  await expect(page).toHaveURL(/leaderboards/);
});

test('a crowd is called to a party, which its host starts by phone', async ({
  page,
  server,
  newHeadless,
}) => {
  const [owner, ...crowd] = await Promise.all(Array.from({ length: 7 }, () => newHeadless()));
  const params = await owner.api('POST /api/clubs', { body: { name: NAME, nickname: 'Teacher' } });
  for (const member of crowd) {
    await member.api('POST /api/clubs/:code/members', { params, body: {} });
    member.connection.follow('news', () => {});
  }
  await shareCookies(owner, page, server.url);
  await page.goto(`/club/${params.code}`);
  await expect(rowOf(page, /Online/)).toHaveCount(7);
  await button(page, 'Race now').tap();
  await expect(field(page, 'Nickname')).toHaveValue('Teacher');
  await button(page, 'Join').tap();
  await button(page, 'Start').tap();
  await linkPair(page, 'touch');
});
