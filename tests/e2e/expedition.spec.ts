import { ICE, markOf } from '@raiders/engine';
import { clearBoards, expeditionOf, goOn, unlockExpedition } from '../support/expedition.ts';
import { clearBoard, linkPair, pick, readBoard } from './support/board.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

const button = (page, name) => page.getByRole('button', { name });
const dialog = (page, name) => page.getByRole('dialog', { name });

test('an expedition is taught, left in camp, taken up after a reload, ended and ranked', async ({
  newPerson,
  newHeadless,
}) => {
  const page = await newPerson(PHONE);
  const player = await newHeadless(page);
  await page.goto('/expedition');
  await expect(page.getByText('once you have cleared Xi’an')).toBeVisible();
  await unlockExpedition(player);
  await page.reload();
  await button(page, 'Set out').dblclick();
  await expect(page.getByRole('timer')).toBeVisible();
  await clearBoard(page, 'touch');

  const camp = dialog(page, 'Board 1 cleared!');
  await expect(camp.getByText('New tile: Ice')).toBeVisible();
  await expect(camp.getByRole('radio')).toHaveCount(3);
  await expect(button(page, 'Go on')).toBeDisabled();
  await expectAccessible(page);

  await page.reload();
  await button(page, 'Go on to board 2').click();
  const charm = await page.getByRole('dialog').getByRole('radio').last().getAttribute('value');
  await page.getByRole('dialog').getByRole('radio').last().check();
  await page.getByRole('dialog').getByRole('button', { name: 'Go on' }).click();
  await expect(page.getByRole('gridcell', { name: /under ice/ })).toHaveCount(3);
  expect((await expeditionOf(player)).charms).toEqual([charm]);
  await pick(
    page,
    (await readBoard(page)).cells.findIndex((tile) => markOf(tile) === ICE),
    'touch',
  );
  await expect(page.getByText('Frozen! Make a link beside it first')).toBeVisible();
  await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(0);
  await expectAccessible(page);

  await button(page, 'Pause').click();
  await button(page, 'End the expedition').click();
  await button(page, 'End it').click();
  await expect(dialog(page, 'The expedition ends').getByText('Your deepest yet!')).toBeVisible();
  await button(page, 'Done').click();
  await expect(page.getByText('Your best: 1 board')).toBeVisible();
  await expect(page.getByText(/You would be number \d/)).toBeVisible();
  await page.goto('/leaderboards?board=expedition');
  await expect(page.getByText('With 1 board you would be number')).toBeVisible();
});

test('a relaxed expedition has no clock, hides what is veiled, and undoes by key', async ({
  page,
  newHeadless,
}) => {
  const player = await unlockExpedition(await newHeadless(page));
  await clearBoards(player, 3, true);
  await goOn(player, true);
  await page.goto('/expedition');
  await page.getByRole('radio', { name: 'Relaxed' }).check();
  await button(page, 'Go on to board 4').click();
  await expect(page.getByRole('gridcell', { name: /^Veiled gem/ }).first()).toBeVisible();
  await expect(page.getByRole('timer')).toHaveCount(0);

  const opening = await readBoard(page);
  await linkPair(page);
  await linkPair(page);
  await page.keyboard.press('u');
  await button(page, 'Undo').click();
  await expect.poll(() => readBoard(page)).toEqual(opening);
  await button(page, 'Undo').click();
  await expect(page.getByText('There is no link to take back.')).toBeVisible();
});
