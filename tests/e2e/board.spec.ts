import {
  countPairs,
  explainMiss,
  findLink,
  findPairs,
  isPair,
  seededRandom,
  step,
} from '@raiders/engine';
import { acknowledged, playLinks, resultOf } from '../support/player.ts';
import { startRace } from '../support/race.ts';
import { cellOf, centreOf, findPair, linkPair, pick, readBoard } from './support/board.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

let ghostId;

/** Races a ghost that made one link, on a 10×14 board whose tiles fall. */
async function openBoard(page, newHeadless) {
  if (!ghostId) {
    const racers = [await newHeadless(), await newHeadless()];
    const { matches } = await startRace(racers, { size: 'large', shift: 'down', props: true });
    playLinks(matches[0], 1);
    await acknowledged(matches[0]);
    matches[1].play({ kind: 'resign' });
    ghostId = (await resultOf(matches[0])).runId;
  }
  const me = await newHeadless(page);
  const { matchId } = await me.api('POST /api/replays/:id/races', { params: { id: ghostId } });
  await page.goto(`/replay/${ghostId}/race?match=${matchId}`);
  await expect(page.getByRole('gridcell')).toHaveCount(140);
  await expect(cellOf(page, 0)).toHaveCSS('background-image', /^url/);
  return me.follow(matchId);
}

const selected = (page) => page.getByRole('gridcell', { selected: true });

/** Resolves with the next link line's points on the screen, since it is too brief to poll for. */
const watchForLine = (page) =>
  page.evaluateHandle(() => ({
    points: new Promise((resolve) =>
      new MutationObserver((changes) => {
        const line = changes
          .flatMap(({ addedNodes }) => [...addedNodes])
          .find((node) => node.dataset?.line === 'link')?.firstElementChild;
        if (!line) return;
        const points = [...line.points].map((point) => point.matrixTransform(line.getScreenCTM()));
        resolve(points.map(({ x, y }) => ({ x, y })));
      }).observe(document.body, { childList: true, subtree: true }),
    ),
  }));

test('the board fits each screen, with its link line inside the frame', async ({
  page,
  newHeadless,
}) => {
  await openBoard(page, newHeadless);
  await expect(page.getByRole('list', { name: 'Racers' })).toBeVisible();

  for (const [width, height, smallest, rows, arrow] of [
    [390, 844, 34, 14, 'Tiles slide left'],
    [640, 360, 32, 10, 'Tiles fall down'],
    [360, 640, 32, 14, 'Tiles slide left'],
    [1920, 1080, 64, 10, 'Tiles fall down'],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByRole('row')).toHaveCount(rows);
    await expect(page.getByRole('img', { name: arrow })).toBeVisible();
    const frame = page.locator('[data-frame]');
    for (const part of [
      frame,
      page.getByRole('timer'),
      page.getByRole('button', { name: /^Bomb/ }),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.999 });
    }

    const board = await readBoard(page);
    const onRing = (point) =>
      point.row < 0 || point.col < 0 || point.row === board.rows || point.col === board.cols;
    const open = findPairs(board);
    const pair = open.find((one) => findLink(board, ...one).some(onRing)) ?? open[0];
    const centres = [await centreOf(page, pair[0]), await centreOf(page, pair[1])];
    const tile = (await cellOf(page, 0).boundingBox()).width;
    expect(tile).toBeGreaterThanOrEqual(smallest);

    const watch = await watchForLine(page);
    for (const cell of pair) await pick(page, cell);
    const points = await watch.evaluate(({ points }) => points);
    expect([points[0], points.at(-1)]).toEqual(
      centres.map(({ x, y }) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) })),
    );
    const box = await frame.boundingBox();
    for (const { x, y } of points) {
      const clearance = Math.min(
        x - box.x,
        y - box.y,
        box.x + box.width - x,
        box.y + box.height - y,
      );
      expect(clearance).toBeGreaterThan(tile * 0.15);
    }
  }
  await expectAccessible(page);
});

test('a tap on a sliding tile means that tile, and no tap waits', async ({ page, newHeadless }) => {
  await openBoard(page, newHeadless);
  const { cols, ...board } = await readBoard(page);
  // The tile that is to fall lies just above the pair's first tile.
  const [from, to] = findPairs({ cols, ...board }).find(([first]) => first >= cols);
  const falling = from - cols;
  const settled = from + ((to - from) % cols === 0 ? cols : 0);
  const seenAt = await centreOf(page, falling);
  const taps = [await centreOf(page, from), await centreOf(page, to), seenAt];

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  for (const { x, y } of taps) await page.mouse.click(x, y);

  await expect(selected(page)).toHaveAttribute('data-cell', String(settled));
  await expect(selected(page)).toHaveAttribute('data-gem', String(board.cells[falling]));
  expect(countPairs(await readBoard(page))).toBe(69);
});

test('a matching pair that fails shows why', async ({ page, newHeadless }) => {
  await page.clock.install();
  await openBoard(page, newHeadless);
  async function miss(blocked) {
    for (;;) {
      const board = await readBoard(page);
      for (const [from, gem] of board.cells.entries()) {
        const to = board.cells.indexOf(gem, from + 1);
        if (!isPair(board, from, to) || findLink(board, from, to)) continue;
        const { blockers } = explainMiss(board, from, to);
        if (blockers.length > 0 !== blocked) continue;
        // The marks are brief, so time stands still while they are looked at.
        await pick(page, from);
        await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
        await pick(page, to);
        await expect(selected(page)).toHaveAttribute('data-cell', String(to));
        return { to, blockers };
      }
      await linkPair(page);
    }
  }

  const { to, blockers } = await miss(true);
  await expect(page.getByText('Something is in the way')).toBeVisible();
  const marked = page.locator('[data-blocker]');
  expect(await marked.evaluateAll((all) => all.map((one) => Number(one.dataset.blocker)))).toEqual(
    blockers,
  );
  await pick(page, to);
  await expect(selected(page)).toHaveCount(0);
  await page.clock.resume();

  await miss(false);
  await expect(page.getByText('That needs 3 turns')).toBeVisible();
  await expect(page.locator('[data-line=miss] ~ b')).toHaveText(['1', '2', '3']);
});

test('keys play the board and the props, and a standing hint costs one compass', async ({
  page,
  newHeadless,
}) => {
  const match = await openBoard(page, newHeadless);
  await pick(page, (await findPair(page))[0], 'keyboard');
  await expect(selected(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(selected(page)).toHaveCount(0);
  await linkPair(page, 'keyboard');
  await expect(page.getByText(/cleared\. 69 pairs left/)).toBeAttached();

  for (let times = 0; times < 5; times++) await page.keyboard.press('1');
  await expect(page.getByText('A pair is lit up already')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Compass, 1 left' })).toBeVisible();
  const board = await readBoard(page);
  const lit = await page
    .locator('.hinted')
    .evaluateAll((all) => all.map((one) => Number(one.dataset.cell)));
  expect(findLink(board, ...lit)).not.toBeNull();

  await page.keyboard.press('3');
  const walledIn = 4 * board.cols + 6;
  const twin = board.cells.findLastIndex((_, cell) => isPair(board, walledIn, cell));
  for (const cell of [walledIn, twin]) await pick(page, cell);
  await page.keyboard.press('3');
  await expect(page.getByText('Bomb: none left')).toBeVisible();
  await expect
    .poll(() => match.run.log.map(({ command }) => command.kind))
    .toEqual(['link', 'compass', 'bomb']);
});

test('a dead end reshuffles at once and says so', async ({ page, newHeadless }) => {
  const otherTab = await openBoard(page, newHeadless);
  const random = seededRandom(1);
  let commands = [];
  for (let game = otherTab.run.game; ;) {
    const open = findPairs(game.board);
    const [from, to] = open[Math.floor(random() * open.length)];
    const next = step(game, { command: { kind: 'link', from, to }, at: 0 });
    commands.push(next.entry.command);
    if (next.entry.shuffled) break;
    game = next.game;
    if (game.pairsLeft === 0) [game, commands] = [otherTab.run.game, []];
  }

  const { from, to } = commands.pop();
  for (const command of commands) otherTab.play(command);
  await expect.poll(() => readBoard(page)).toEqual(otherTab.run.game.board);
  for (const cell of [from, to]) await pick(page, cell);
  await expect(page.getByText('No links left. Reshuffled!')).toBeVisible();
  expect(findPairs(await readBoard(page))).not.toEqual([]);
});

test('the guide draws the rule with real links, and its board can be played', async ({ page }) => {
  await page.goto('/how-to-play');
  const drawn = (caption) =>
    page.getByRole('figure', { name: caption }).locator('polyline').first();
  for (const [caption, points] of [
    ['Straight', 2],
    ['One turn', 3],
    ['Two turns', 4],
    ['Three turns are too many', 5],
  ]) {
    expect((await drawn(caption).getAttribute('points')).split(' ')).toHaveLength(points);
  }

  for (const topic of await page.locator('summary').all()) await topic.click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Tiles rise' }).click();
  for (const cell of [7, 8]) await cellOf(page, cell).click();
  expect((await readBoard(page)).cells.slice(18)).toEqual([5, 0, 0, 1, 3, 4]);
});
