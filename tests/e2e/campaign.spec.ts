import { countPairs, findLink, FULL_CHARGE, isPair, LEVELS } from '@raiders/engine';
import { startApp } from '../support/app.ts';
import { acknowledged, playLinks, resultOf } from '../support/player.ts';
import { button, link, sendCredentials } from './support/accounts.ts';
import { clearBoard, findPair, linkPair, pick, readBoard } from './support/board.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

const heading = (page, name) => page.getByRole('heading', { name });
const dialog = (page, name) => page.getByRole('dialog', { name });
const pairsLeft = async (page) => countPairs(await readBoard(page));

async function clearLevels(player, first, last) {
  for (let level = first; level <= last; level++) await player.clearLevel(level);
}

async function play(page, level) {
  await page.goto(`/campaign/${level}`);
  await button(page, 'Play').click();
  await expect(page.getByRole('grid')).toBeVisible();
}

async function tabTo(page, control) {
  await expect(control).toBeVisible();
  for (let tabs = 0; tabs < 20; tabs++) {
    if (await control.evaluate((one) => one === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
}

async function pressByKeys(page, control) {
  await tabTo(page, control);
  await page.keyboard.press('Enter');
}

test('on a phone, a visitor links gems two taps from home, and clears a level', async ({
  newPerson,
}) => {
  const page = await newPerson({ ...PHONE, reducedMotion: 'no-preference' });
  await page.goto('/');
  await link(page, 'Start the journey').tap();
  await expect(page.getByText('an old camel driver')).toBeVisible();
  await expect(button(page, 'Play')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, 'Play').tap();
  await expect(page.getByText('Tap two matching gems')).toBeVisible();
  await expect(button(page, 'Compass, 3 left')).toBeVisible();
  await clearBoard(page, 'touch');

  await expect(page.getByRole('dialog').getByRole('img', { name: /of 3 stars/ })).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('img', { name: 'Compass' })).toBeVisible();
  await expect(page.getByRole('link', { name: /Sign up to be No. \d/ })).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Continue the journey').tap();
  await expect(heading(page, 'Clay Sentries')).toBeVisible();
  await expectAccessible(page);
});

test('a relaxed level plays by keyboard alone, is unranked, and is remembered', async ({
  page,
}) => {
  await page.goto('/campaign');
  await pressByKeys(page, page.getByRole('link', { name: /^Level 1,/ }));
  await tabTo(page, page.getByRole('switch'));
  await page.keyboard.press('Space');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('grid')).toBeVisible();
  await clearBoard(page, 'keyboard');
  await expect(page.getByText('relaxed games stay off the leaderboards')).toBeVisible();
  await pressByKeys(page, link(page, 'Continue the journey'));
  await expect(page).toHaveURL('/campaign/2');
  await page.reload();
  await expect(page.getByRole('switch')).toBeChecked();
});

test('a relaxed level hints after a stall, and leaving the page pauses it', async ({
  page,
  newHeadless,
}) => {
  const player = await newHeadless(page);
  await player.clearLevel(1);
  await player.startLevel(2, true);
  await page.clock.install();
  await page.goto('/campaign/2');
  await expect(page.getByRole('grid')).toBeVisible();
  const hint = page.locator('[data-line=hint]');
  await expect(hint).toHaveCount(0);
  await page.clock.fastForward(11_000);
  await expect(hint).toHaveCount(1);

  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
  await expect(dialog(page, 'Paused')).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(0);
});

test('a run survives a pause and a reload, restarts afresh, and is cleared by mouse', async ({
  page,
}) => {
  await play(page, 1);
  await linkPair(page);
  const board = await readBoard(page);
  await button(page, 'Pause').click();
  await expect(page.getByRole('grid')).toBeHidden();
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Resume').click();
  expect(await readBoard(page)).toEqual(board);

  await linkPair(page);
  await pick(page, (await findPair(page))[0]);
  await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(1);
  await button(page, 'Pause').click();
  await button(page, 'Restart').click();
  await expect(dialog(page, 'Give up your game?')).toContainText('with 2 links made');
  await expectAccessible(page);
  await button(page, 'Give it up').click();
  await expect.poll(() => pairsLeft(page)).toBe(12);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(0);
  await clearBoard(page);
  // The pauses went with the old run.
  await expect(page.getByRole('dialog')).toContainText(/No power-up, no pause\s*1,800/);
  await link(page, 'Replay').click();
  await expect(page).toHaveURL(/\/replay\/./);
});

test('each prop works, and two tabs agree on the bag', async ({ page, newHeadless }) => {
  const player = await newHeadless(page);
  await clearLevels(player, 1, 15);
  await play(page, 16);
  await expect(button(page, 'Bomb, 3 left')).toBeVisible();
  const { bag } = await player.api('GET /api/campaign');
  const prop = (tab, name, used) => button(tab, `${name}, ${bag[name.toLowerCase()] - used} left`);

  await prop(page, 'Compass', 0).click();
  await expect(page.getByText(/^Hint: /)).toBeAttached();

  const dealt = await readBoard(page);
  await prop(page, 'Shuffle', 0).dblclick();
  await expect.poll(() => readBoard(page)).not.toEqual(dealt);

  await prop(page, 'Hourglass', 0).click();
  await expect(page.getByText('+30 seconds').first()).toBeAttached();

  const board = await readBoard(page);
  const apart = board.cells
    .map((gem, cell) => [cell, board.cells.lastIndexOf(gem)])
    .find((pair) => isPair(board, ...pair) && !findLink(board, ...pair));
  await prop(page, 'Bomb', 0).click();
  for (const cell of apart) await pick(page, cell);
  // A shooting star among the two would take more gems with it.
  await expect.poll(() => pairsLeft(page)).toBeLessThan(countPairs(board));
  const { cells } = await readBoard(page);
  expect(apart.map((cell) => cells[cell])).toEqual([0, 0]);

  const other = await page.context().newPage();
  await other.goto('/campaign/16');
  for (const name of ['Compass', 'Shuffle', 'Bomb']) {
    for (const tab of [page, other]) await expect(prop(tab, name, 1)).toBeVisible();
  }
  await prop(other, 'Hourglass', 1).click();
  for (const tab of [page, other]) await expect(prop(tab, 'Hourglass', 2)).toBeVisible();
  await other.close();

  await player.startLevel(2);
  await expect(dialog(page, 'Game closed')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Keep playing').click();
  await expect(page.getByRole('link', { name: /In progress: Level 2/ })).toBeVisible();
});

test('a time-out offers a retry and relaxed play, and the second tops up the bag @slow', async ({
  page,
}) => {
  const app = await startApp();
  const timeOut = async () => {
    await expect(page.getByRole('grid')).toBeVisible();
    app.clock.advance(LEVELS[0].timeLimitMs + 60_000);
    await expect(dialog(page, 'Time’s up')).toBeVisible();
  };
  try {
    await page.goto(`${app.url}/campaign/1`);
    await button(page, 'Play').click();
    await expect(button(page, 'Compass, 3 left')).toBeVisible();
    // Only a bag that is nearly empty is topped up.
    await app.db.prisma.bagItem.updateMany({ data: { count: 1 } });
    await timeOut();
    await button(page, 'Try again').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await timeOut();
    await expect(page.getByRole('dialog').getByRole('img', { name: 'Compass' })).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Play with no clock').click();
    await expect(page.getByText('Relaxed: no clock')).toBeVisible();
    await expect(button(page, 'Compass, 2 left')).toBeVisible();
  } finally {
    await page.close();
    await app.close();
  }
});

test('what is locked or unknown says so, and leads on', async ({ page }) => {
  await page.goto('/campaign');
  await expect(link(page, 'Start the journey')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Level 2, Clay Sentries: locked').click();
  await expect(page.getByText('Level 1 is waiting for you')).toBeVisible();
  await expectAccessible(page);
  await page.goto('/campaign/treasure');
  await expect(page.getByText('Level 1 is waiting for you')).toBeVisible();
  await page.goto('/campaign/32');
  await expect(page.getByText('There is no such level')).toBeVisible();
  await link(page, 'Continue the journey').click();
  await expect(button(page, 'Play')).toBeVisible();
});

/** The headless player makes the links, while the page watches the same run. */
async function watchClear(page, player, level) {
  const match = await player.startLevel(level);
  await page.goto(`/campaign/${level}`);
  await expect(page.getByRole('grid')).toBeVisible();
  playLinks(match);
}

test('the first city gives its relic, and a guest keeps it by signing up', async ({
  page,
  newHeadless,
}) => {
  const player = await newHeadless(page);
  await clearLevels(player, 1, 4);
  await watchClear(page, player, 5);
  await expect(button(page, 'Map')).toBeVisible();
  await button(page, 'Continue the journey').click();
  await expect(dialog(page, 'Relic found!')).toContainText('Jade Tiger Tally');
  await expectAccessible(page);
  await link(page, 'Keep my progress').click();
  await expect(page).toHaveURL('/sign-up?next=%2Fcampaign%2F6');
  await sendCredentials(page, 'Relic Keeper');
  await expect(link(page, 'My account: Relic Keeper')).toBeVisible();

  await page.goto('/campaign');
  const here = link(page, 'Level 6, Singing Dunes: you are here');
  await expect(here).toBeInViewport();
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [1024, 1366],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(here).toBeInViewport();
  }
  await link(page, 'Collection').click();
  const met = new Set(LEVELS.slice(0, 6).flatMap(({ gems }) => gems)).size;
  await expect(page.getByText(`${met} of 35 gems found`)).toBeVisible();
  await expect(page.getByRole('img', { name: 'Not found yet' })).toHaveCount(35 - met);
  await expect(page.getByRole('img', { name: 'Jade Tiger Tally' })).toBeVisible();
  await expectAccessible(page);
});

test('the last level leads straight to the treasure, and the map then offers crowns', async ({
  page,
  newHeadless,
}) => {
  const player = await newHeadless(page);
  await clearLevels(player, 1, 30);
  await watchClear(page, player, 31);
  await expect(page.getByText('The Vault Dragon yields!')).toBeVisible();
  await expect(button(page, 'Open the chest')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Open the chest').click();
  await expect(heading(page, 'Heart of the Silk Road')).toBeFocused();
  const { levels } = await player.api('GET /api/campaign');
  const total = levels.reduce((sum, { bestScore }) => sum + bestScore, 0);
  await expect(page.getByText(total.toLocaleString('en'))).toBeVisible();
  await expectAccessible(page);

  await link(page, 'Hunt for crowns').click();
  const chest = page
    .getByRole('navigation')
    .getByRole('link', { name: 'The treasure', exact: true });
  await expect(chest).toBeInViewport();
  await expectAccessible(page);
  await expect(link(page, 'Expedition')).toHaveAttribute('href', '/expedition');
  await chest.click();
  await expect(button(page, 'Open the chest')).toBeVisible();

  await page.goto('/');
  await expect(link(page, 'Expedition')).toHaveAttribute('href', '/expedition');

  await page.goto('/campaign/4');
  await expect(page.getByText('Win the crown')).toBeVisible();
  await watchClear(page, player, 4);
  await expect(page.getByRole('dialog')).toContainText('Crown won!');
  await link(page, 'Map').click();
  await expect(page.getByRole('img', { name: '1 of 31 crowns' })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Level 4,.*with its crown/ })).toBeAttached();
});

test('a goal, a guardian and a relic work by keyboard, and are told to a screen reader', async ({
  page,
  newHeadless,
}) => {
  const player = await newHeadless(page);
  await clearLevels(player, 1, 8);
  await page.goto('/campaign/9');
  await expect(page.getByText('Open a road for the camel')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play').click();
  const goal = page.getByRole('region', { name: 'Goal' });
  await expect(goal).toContainText('11 tiles in the way');
  await expect(page.getByRole('gridcell', { name: /on the road$/ })).toHaveCount(11);
  await page
    .getByRole('gridcell', { name: /^Soldier/ })
    .last()
    .click();
  await expect(page.getByText('Link beside a soldier to topple him')).toBeVisible();
  await expectAccessible(page);

  await player.clearLevel(9);
  const match = await player.startLevel(10);
  await page.goto('/campaign/10');
  const strength = page.getByRole('meter', { name: 'Strength' });
  await expect(strength).toHaveAttribute('aria-valuenow', '28');
  await expect(goal).toContainText('Throws veils in 3 links');
  const news = page.locator('[data-quest-news]');
  for (const told of ['in 2 links', 'after this link', 'The Veiled Dancer: Throws veils']) {
    await linkPair(page, 'keyboard');
    await expect(news).toContainText(told);
  }
  await expect.poll(() => match.run.game.links).toBe(3);
  await page.keyboard.press('r');
  await expect(page.getByText('Pounces on 3 pairs. Links charge it')).toBeVisible();
  await expectAccessible(page);

  while (match.run.game.quest.charge < FULL_CHARGE) playLinks(match, 1);
  await acknowledged(match);
  await page.reload();
  await expect(button(page, 'Jade Tiger Tally, 100% charged')).toBeVisible();
  await page.keyboard.press('r');
  await page.keyboard.press('r');
  await expect(button(page, 'Jade Tiger Tally, 0% charged')).toBeVisible();
  await expect.poll(() => match.run.game.quest.relicsUsed).toBe(1);
  await expect(strength).toHaveAttribute('aria-valuenow', String(match.run.game.quest.left));
});

test('every level fills a phone, with its goal in view and tiles that a finger can hit @slow', async ({
  newPerson,
  newHeadless,
}) => {
  const page = await newPerson(PHONE);
  const player = await newHeadless(page);
  await player.clearLevel(1);
  for (const { number } of LEVELS.slice(1)) {
    const match = await player.startLevel(number, true);
    await page.goto(`/campaign/${number}`);
    for (const [width, height, least] of [
      [390, 844, 34],
      [360, 640, 32],
      [640, 360, 32],
    ]) {
      await page.setViewportSize({ width, height });
      const where = `level ${number} at ${width}×${height}`;
      await expect(async () => {
        const tile = await page.getByRole('gridcell').first().boundingBox();
        const frame = await page.locator('[data-frame]').boundingBox();
        expect(tile.width, where).toBeGreaterThanOrEqual(least);
        expect(frame.x + frame.width <= width && frame.y + frame.height <= height, where).toBe(
          true,
        );
        if (height === 844)
          expect(frame.width * frame.height, where).toBeGreaterThan(0.55 * width * height);
      }).toPass({ timeout: 5000 });
      await expect(page.getByRole('region', { name: 'Goal' })).toBeInViewport({ ratio: 0.99 });
    }
    playLinks(match);
    await resultOf(match).finally(match.close);
  }
});
