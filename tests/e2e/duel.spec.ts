import { playBot, seededRandom } from '@raiders/engine';
import { startApp } from '../support/app.ts';
import { makeFriends, playTry } from '../support/friends.ts';
import { playAtItsPace } from '../support/paced.ts';
import { PASSWORD } from '../support/player.ts';
import { button, field, link, sendCredentials } from './support/accounts.ts';
import { clearBoard, linkPair, readBoard } from './support/board.ts';
import { expect, expectAccessible, PHONE, shareCookies, test } from './support/fixtures.ts';
import { progressOf, resign } from './support/race.ts';

test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

const today = (page) => page.getByRole('list', { name: 'Today' });
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Runs a test on a server in this process, for a clock that can be moved on. */
async function withApp(run) {
  const app = await startApp({ limits: { countdownMs: 0 } });
  const random = seededRandom(1);
  async function playAs(pace, player, { matchId }) {
    const match = await player.follow(matchId);
    return playAtItsPace(app.clock, player, match, playBot(match.run.game, pace, random)).finally(
      match.close,
    );
  }
  await run(app, playAs).finally(app.close);
}

test('two who are never online together take turns, each in two taps from home @slow', ({
  page,
  newPerson,
}) =>
  withApp(async (app, playAs) => {
    const [mei, omar] = [await app.account('Mei'), await app.account('Omar')];
    await makeFriends(mei, omar);
    await shareCookies(mei, page, app.url);
    await page.goto(app.url);
    await link(page, 'Race').tap();
    await expect(page.getByText('No games yet')).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
      844,
    );
    await button(page, 'Challenge').tap();
    await linkPair(page, 'touch');
    const board = await readBoard(page);
    await expect.poll(() => app.db.prisma.run.count({ where: { head: 1 } })).toBe(1);
    await page.reload();
    expect(await readBoard(page)).toEqual(board);
    await clearBoard(page, 'touch');
    await expect(page.getByText(/Omar has until/)).toBeVisible();
    await expectAccessible(page);
    await page.goto('about:blank');

    app.clock.advance(86_400_000);
    const phone = await newPerson(PHONE);
    await phone.addInitScript('navigator.setAppBadge = async (count) => (window.badge = count)');
    await shareCookies(omar, phone, app.url);
    await phone.goto(app.url);
    await expect(link(phone, 'News: 1 unread')).toBeVisible();
    await expect.poll(() => phone.evaluate('window.badge')).toBe(1);
    await today(phone)
      .getByText(/Mei cleared it in 0:\d\d\. Your turn\./)
      .tap();
    await expect(button(phone, 'Decline')).toBeVisible();
    await expectAccessible(phone);
    await button(phone, 'Play my turn').tap();
    await expect(progressOf(phone, 'Mei')).toHaveAttribute('aria-valuenow', '40');
    await linkPair(phone, 'touch');
    await expectAccessible(phone);
    await clearBoard(phone, 'touch');
    await expect(phone.getByRole('heading', { name: 'Mei wins' })).toBeVisible();
    await expect(phone.getByRole('img', { name: 'Against Mei: 0 won, 1 lost' })).toBeVisible();
    await button(phone, 'Rematch').tap();
    await resign(phone);
    await expect(phone.getByText(/Mei has until/)).toBeVisible();
    await phone.close();

    // Enough of a record for a form each.
    for (let duels = 0; duels < 5; duels++) {
      const params = await omar.api('POST /api/duels', { body: { name: 'Mei' } });
      await playAs('regular', omar, params);
      await playAs('expert', mei, await mei.api('POST /api/duels/:id/runs', { params }));
    }
    await playAs('regular', omar, await omar.api('POST /api/daily/runs'));
    omar.close();
    await page.goto(app.url);
    await expect(today(page).getByRole('link')).toHaveText([
      /Your turn against Omar/,
      /1 friend has played/,
      /You beat Omar/,
    ]);
    await expectAccessible(page);
    await today(page).getByText('You beat Omar').tap();
    await expect(page.getByText(/You (led from start|took the lead)/)).toBeVisible();
    await expect(link(page, 'News: 2 unread')).toBeVisible();
    await button(page, 'Rematch').tap();
    await expect(page.getByText(/Omar would start with \d+% of the board/)).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Close').tap();
    await page.getByRole('link', { name: /Our rivalry/ }).tap();
    await expect(page.getByText('You have won 6 in a row')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('list', { name: 'History' }).getByRole('link').first().tap();
    await expect(page.getByRole('img', { name: /Pairs cleared over time/ })).toBeVisible();
    await expectAccessible(page);

    await link(page, 'News: 2 unread').tap();
    await expect(link(page, 'News: 1 unread')).toBeVisible();
    await expectAccessible(page);
    await page.getByText('Your turn against Omar').tap();
    await button(page, 'Decline').tap();
    await page.getByRole('dialog').getByRole('button', { name: 'Decline' }).press('Enter');
    await link(page, 'Duel a friend').tap();
    await expect(page.getByRole('list', { name: 'My duels' }).getByRole('link')).toHaveCount(6);
    await expectAccessible(page);
    await page.goto(`${app.url}/u/Omar`);
    await expect(page.getByRole('img', { name: 'Against Omar: 6 won, 0 lost' })).toBeVisible();
    await expectAccessible(page);
  }));

test('a link in a chat gets a family onto one table, with no sign-up @slow', async ({
  page,
  newPerson,
  newHeadless,
}) => {
  await page.goto('/race');
  await link(page, 'Duel a friend').tap();
  await expectAccessible(page);
  await button(page, 'Play, then send a link').dblclick();
  await clearBoard(page, 'touch');
  await button(page, 'Send the link').tap();
  await expect
    .poll(() => clipboardOf(page))
    .toMatch(/ cleared it in 0:\d\d\. Your turn\.\nhttp:\S+\/duel\/\w+$/);
  const params = { id: (await clipboardOf(page)).split('/').at(-1) };

  for (const [links, nickname] of [
    [undefined, 'Uncle Wei'],
    [12, '奶奶'],
    [30, 'Noor'],
  ]) {
    const relative = await newHeadless();
    await relative.api('PUT /api/me/nickname', { body: { nickname } });
    await playTry(relative, await relative.api('POST /api/duels/:id/runs', { params }), links);
  }
  const grandpa = await newPerson(PHONE);
  await grandpa.goto(`/duel/${params.id}。`);
  await field(grandpa, 'Your name, for the standings').fill('Grandpa');
  await expectAccessible(grandpa);
  await button(grandpa, 'Play my turn').tap();
  await linkPair(grandpa, 'touch');
  await expect(grandpa.getByRole('list', { name: 'Racers' }).getByRole('listitem')).toHaveCount(5);
  await expectAccessible(grandpa);
  await clearBoard(grandpa, 'touch');
  await expect(grandpa.getByRole('heading', { name: /\d\w\w of 5/ })).toBeVisible();
  await button(grandpa, 'Compare with Noor (Guest)').tap();
  await expect(link(grandpa, 'Watch the replay: Noor (Guest)')).toBeVisible();
  await expectAccessible(grandpa);

  await expect(page.getByRole('list', { name: 'Standings' })).toContainText('Grandpa');
  expect((await (await newHeadless(page)).api('GET /api/duels')).duels).toHaveLength(1);
});

test("a friend's duel, opened where they are not signed in, leads through signing in", async ({
  page,
  newHeadless,
}) => {
  const [sender, friend] = [
    await (await newHeadless()).signUp('Farid'),
    await (await newHeadless()).signUp('Gul'),
  ];
  await makeFriends(sender, friend);
  const { id } = await sender.api('POST /api/duels', { body: { name: 'Gul' } });
  await page.goto(`/duel/${id}`);
  await expect(page.getByText('Farid sent this duel to Gul.')).toBeVisible();
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).tap();
  await sendCredentials(page, 'Gul', PASSWORD);
  await expect(button(page, 'Play my turn')).toBeVisible();
});

test('links preview with who and what, as text, and spend nothing', async ({ newHeadless }) => {
  const [player, chatApp] = [await (await newHeadless()).signUp("D'Arcy"), await newHeadless()];
  chatApp.cookies.clear();
  const duel = await player.api('POST /api/duels', { body: {} });
  await playTry(player, duel);
  const daily = await playTry(player, await player.api('POST /api/daily/runs'));
  const { runId } = await player.clearLevel(1);
  const { code } = await player.api('POST /api/rooms', { body: {} });

  const titleOf = async (path) =>
    /"og:title" content="([^"]*)"/.exec(await (await chatApp.fetch(path)).text())[1];
  const paths = [
    `/duel/${duel.id}`,
    `/replay/${runId}`,
    `/daily?run=${daily.runId}`,
    `/race/${code.toLowerCase()}`,
    '/u/d%27arcy',
  ];
  await expect
    .poll(() => Promise.all(paths.map(titleOf)))
    .toEqual(
      [
        /cleared it in 0:\d\d\. Your turn\./,
        /cleared it in/,
        /cleared the daily board in/,
        /is waiting/,
        /is hunting/,
      ].map((what) => expect.stringMatching(`^D&#39;Arcy ${what.source}`)),
    );
  for (const path of ['/duel/none', '/duel/%00', '/daily?run=a&run=b', '/u/nobody', '/race/!'])
    expect(await titleOf(path)).toBe('夺宝奇兵 · Treasure Raiders');
  expect(chatApp.cookies.size).toBe(0);
  expect((await player.api('GET /api/duels/:id', { params: duel })).results).toHaveLength(1);
});
