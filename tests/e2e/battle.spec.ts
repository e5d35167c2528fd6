import { attackOf, countPairs, findPairs } from '@raiders/engine';
import { battleOf } from '../support/battle.ts';
import { playLinks } from '../support/player.ts';
import { startTcpProxy } from '../support/proxy.ts';
import { openRoom, readyUp } from '../support/race.ts';
import { until } from '../support/until.ts';
import { button } from './support/accounts.ts';
import { findPair, linkPair, pick, readBoard } from './support/board.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { expectBoards, result } from './support/race.ts';

test.use(PHONE);

const log = (page) => page.getByRole('main').getByRole('log');

/** Links until an attack is held, and gives it. The last pair is left. */
function arm(match) {
  for (;;) {
    const { battle, board, rules, pairsLeft } = match.run.game;
    if (battle.held.includes('amulet')) battleOf(match).fire('amulet');
    else if (battle.held[0]) return battle.held[0];
    else if (pairsLeft === 1) throw new Error('The board has no attack left');
    else {
      const pairs = findPairs(board);
      const [from, to] = pairs.find(([cell]) => attackOf(rules, board.cells[cell])) ?? pairs[0];
      match.play({ kind: 'link', from, to });
    }
  }
}

test('a battle under 300 ms of lag: hits wait for a second tap, and outlast a lost connection and a killed server @slow', async ({
  page,
  newHeadless,
  server,
}) => {
  const proxy = await startTcpProxy([server.port], 150);
  try {
    const players = [await newHeadless(page), await newHeadless()];
    const { code, rooms } = await openRoom(players, { mode: 'battle', size: 'large' });
    await page.goto(`http://localhost:${proxy.port}/race/${code}`);
    await expect(button(page, 'Ready')).toBeVisible();
    const matchId = await readyUp(rooms);
    await expect(page.getByText('Link a purple pair', { exact: true })).toBeVisible();
    const rival = await players[1].follow(matchId);
    const { name } = players[1].me;
    const taken = () => rival.state.progress[0].battle.taken;
    await expectBoards(page);
    await linkPair(page);

    await test.step('between two taps', async () => {
      const [first, second] = await findPair(page);
      await pick(page, first);
      battleOf(rival).fire(arm(rival));
      await expect(page.getByRole('alert')).toContainText(`from ${name}`);
      const due = rival.elapsed() + 2500;
      await until(() => rival.elapsed() > due);
      expect(taken()).toEqual([]);
      await expectAccessible(page);
      await pick(page, second);
      await until(() => taken().length === 1);
      expect(rival.state.progress[0].links).toBe(2);
    });

    await test.step('offline, while the server is killed', async () => {
      proxy.setOffline(true);
      battleOf(rival).fire(arm(rival));
      await until(() => rival.run.confirmed.head === rival.run.game.head);
      await server.killAndRestart();
      proxy.setOffline(false);
      await until(() => taken().length === 2, 40_000);
      await expect(page.locator('[data-weather=seal]')).toBeHidden();
      expect(countPairs(await readBoard(page))).toBe(rival.state.progress[0].pairsLeft);
    });

    await test.step('aiming and firing by keyboard', async () => {
      const fire = page.getByRole('button', { name: /^Fire/ }).first();
      while (!(await fire.isVisible())) {
        if (await button(page, 'Use the amulet').first().isVisible())
          await page.keyboard.press('a');
        const board = await readBoard(page);
        const pairs = findPairs(board);
        const { rules } = rival.run.game;
        for (const cell of pairs.find(([one]) => attackOf(rules, board.cells[one])) ?? pairs[0])
          await pick(page, cell);
      }
      await page.keyboard.press('d');
      await expect(button(page, `Aim at ${name}`)).toHaveAttribute('aria-pressed', 'true');
      await fire.press('Enter');
      await until(
        () => (battleOf(rival).land(), rival.run.game.battle.taken.some(({ seat }) => seat === 0)),
      );
      await expect(log(page)).toContainText(/You hit|blocked You/);
    });

    await until(() => (playLinks(rival), rival.state.view.settled));
    await expect(result(page)).toContainText('Attacks: 1 fired');
    await result(page)
      .getByRole('link', { name: `Watch the replay: ${name}` })
      .click();
    await expect(page.getByRole('list', { name: 'Attacks' })).toContainText(`${name}`);
  } finally {
    proxy.close();
  }
});

test('the winner of a larger race is cheered at once, and then watches the others', async ({
  page,
  newHeadless,
}) => {
  const players = [await newHeadless(page), await newHeadless(), await newHeadless()];
  const { code, rooms } = await openRoom(players);
  await page.goto(`/race/${code}`);
  const matchId = await readyUp(rooms);
  const [own, second] = await Promise.all(players.map((player) => player.follow(matchId)));
  await expectBoards(page);
  const position = page.locator('[data-position]');
  playLinks(own, 1);
  await expect(position).toContainText('1st');
  playLinks(second, 3);
  await expect(position).toContainText(`Passed by ${players[1].me.name}`);
  await expect(position).toContainText(`2 behind ${players[1].me.name}`);

  playLinks(own);
  await expect(page.getByText('You win!', { exact: true })).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(2);
  await expect(result(page)).toBeHidden();
  await expectAccessible(page);
});
