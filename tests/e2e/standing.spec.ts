// Every screen that shows a run says the same about it.
import { startApp } from '../support/app.ts';
import { skipFirstCity } from '../support/expedition.ts';
import { letTimePass } from '../support/paced.ts';
import { acknowledged, playLinks, resultOf } from '../support/player.ts';
import { startTcpProxy } from '../support/proxy.ts';
import { openRoom, readyUp } from '../support/race.ts';
import { button, link, sendCredentials } from './support/accounts.ts';
import { clearBoard, linkPair } from './support/board.ts';
import { expect, expectAccessible, PHONE, shareCookies, test } from './support/fixtures.ts';
import { expectBoards, result } from './support/race.ts';

test.use(PHONE);

const dialog = (page, name) => page.getByRole('dialog', { name });

test('the third pause warns, and the fourth asks and unranks', async ({ page }) => {
  await page.goto('/campaign/1');
  await button(page, 'Play').tap();
  for (let pause = 1; pause <= 3; pause++) {
    await button(page, 'Pause').click();
    await expect(page.getByText('the last pause of a ranked game')).toHaveCount(
      Number(pause === 3),
    );
    if (pause === 3) await expectAccessible(page);
    await button(page, 'Resume').click();
  }
  await button(page, 'Pause').click();
  await dialog(page, 'Pause again?').getByRole('button', { name: 'Pause' }).click();
  await button(page, 'Resume').click();
  await clearBoard(page, 'touch');
  await expect(page.getByRole('dialog')).toContainText('paused more than three times');
});

test('the pause key does nothing under a question, or once the game is over', async ({ page }) => {
  await page.goto('/campaign/1');
  await button(page, 'Play').tap();
  await linkPair(page, 'touch');
  for (let press = 0; press < 5; press++) await page.keyboard.press('p');
  await button(page, 'Restart').first().click();
  await expect(page.getByRole('dialog')).toHaveCount(2);
  await page.keyboard.press('p');
  await page.keyboard.press('Escape');
  await button(page, 'Resume').click();

  await clearBoard(page, 'touch');
  await expect(link(page, 'Continue the journey')).toBeVisible();
  await page.keyboard.press('p');
  await expect(dialog(page, 'Pause again?')).toHaveCount(0);
});

test('a player is told of a strike, a new name and a ban @slow', async ({
  page,
  newHeadless,
  newPerson,
  server,
}) => {
  const me = await (await newHeadless()).signUp('Brash');
  const { runId } = await me.clearLevel(1);
  await server.command('strike', runId);
  await server.command('rename', 'Brash', 'Mild');
  await page.goto('/sign-in');
  await sendCredentials(page, 'Brash');
  const notice = dialog(page, 'From a moderator');
  await expect(notice).toContainText(/changed from Brash to Mild.*has been struck/);
  await expectAccessible(page);
  await link(page, 'Watch the run').tap();
  await expect(page.getByText('A moderator has struck this run')).toBeVisible();
  await expect(link(page, 'Race its ghost')).toHaveCount(0);
  await page.goto('/u/Mild');
  await expect(page.getByRole('list', { name: 'Recent games' })).toContainText('Struck');
  await expect(notice).toHaveCount(0);
  await expectAccessible(page);

  await server.command('ban', 'Mild');
  await expect(notice).toContainText('Mild is banned');
  await expectAccessible(page);
  const desk = await newPerson(PHONE);
  await shareCookies(await (await newHeadless()).signUp('Warden'), desk, server.url);
  await server.command('admin', 'Warden');
  await desk.goto('/admin');
  await desk.getByRole('radio', { name: 'Banned' }).tap();
  await expect(desk.getByRole('article', { name: 'Mild' })).toContainText('Formerly “Brash”');
  await expectAccessible(desk);
  await button(desk, 'Lift the ban').tap();
  await desk.getByRole('dialog').getByRole('button', { name: 'Lift the ban' }).click();
  await expect(desk.getByText('Nobody is banned.')).toBeVisible();
  await page.reload();
  await expect(link(page, 'My account: Mild')).toBeVisible();
});

test('a phone shows every place and head-to-head of a race of four', async ({
  page,
  newHeadless,
  server,
}) => {
  const players = [];
  for (const name of ['Marisol', 'Tenzin', 'Kwabena', 'Ingrid'])
    players.push(await (await newHeadless()).signUp(name));
  await shareCookies(players[3], page, server.url);
  const { code, rooms } = await openRoom(players, { bestOf: 3 });
  await page.goto(`/race/${code}`);
  await expect(button(page, 'Ready')).toBeVisible();
  const matchId = await readyUp(rooms);
  for (const player of players) {
    const match = await player.follow(matchId);
    playLinks(match);
    await acknowledged(match);
  }
  await expect(result(page).getByText(/won, \d lost/)).toHaveCount(3);
  await expectAccessible(page);
  for (const part of [
    ...(await result(page)
      .getByText(/won, \d lost|Ingrid · You/)
      .all()),
    button(page, 'Next round'),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test('daily games, late moves and paused levels are each shown as what they are @slow', async ({
  newPerson,
}) => {
  const app = await startApp();
  const proxy = await startTcpProxy([new URL(app.url).port]);
  const page = await newPerson(PHONE);
  try {
    const [account, guest] = [await app.account('Two Minds'), await app.guest()];
    await skipFirstCity(app.db.prisma, account);
    for (const [player, level] of [
      [account, 6],
      [guest, 1],
    ]) {
      const match = await player.startLevel(level);
      playLinks(match, 1);
      match.play({ kind: 'pause' });
      await acknowledged(match);
    }
    await guest.signIn('Two Minds');
    await shareCookies(guest, page, proxy.url);
    for (const level of [6, 1]) {
      await page.goto(`${proxy.url}/campaign/${level}`);
      await expect(button(page, 'Resume')).toBeVisible();
    }

    const other = await app.guest();
    await other.api('POST /api/daily/runs');
    const { day } = await other.api('GET /api/daily');
    app.clock.advance(86_400_000);
    await account.api('POST /api/daily/days/:day/runs', { params: { day } });
    await page.goto(`${proxy.url}/daily`);
    await button(page, 'Play today’s board').tap();
    await expectBoards(page);
    await page.goto(`${proxy.url}/daily?day=${day}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Daily board');
    await expectBoards(page);

    proxy.setOffline(true);
    for (let links = 0; links < 3; links++) await linkPair(page, 'touch');
    app.clock.advance(10_000);
    proxy.setOffline(false);
    await expect(page.getByText('they count from then')).toBeVisible();
    await clearBoard(page, 'touch');
    const note = page.getByText(/against other players it counts as/);
    const said = await note.innerText();
    await expectAccessible(page);
    await button(page, 'Done').tap();
    await expect(link(page, 'Watch replay')).toBeVisible();
    await expect(note).toHaveText(said);
    await expectAccessible(page);
    await link(page, 'Watch replay').tap();
    await expect(page.getByRole('slider')).toBeVisible();
    await expect(note).toHaveText(said);

    for (const player of [account, await app.guest()]) {
      for (let run = 0; run < 3; run++) {
        const match = await player.follow((await player.api('POST /api/sprint/runs')).matchId);
        await letTimePass(app.clock, 40_000 + 7000 * run, match);
        playLinks(match);
        await resultOf(match).finally(match.close);
      }
      await player.signIn('Two Minds');
    }
    await page.goto(`${proxy.url}/sprint`);
    await expect(page.getByText(/before and after you signed in.*2 more runs/s)).toBeVisible();
    await expectAccessible(page);
  } finally {
    await page.context().close();
    proxy.close();
    await app.close();
  }
});
