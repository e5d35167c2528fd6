import { joinParty } from '../support/party.ts';
import { playLinks } from '../support/player.ts';
import { button, field } from './support/accounts.ts';
import { linkPair, readBoard } from './support/board.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

test('a host, three phones and a crowd go from a code to a podium, and again @slow', async ({
  page: screen,
  newPerson,
  newHeadless,
}) => {
  await screen.setViewportSize({ width: 1024, height: 768 });
  await screen.goto('/party');
  await button(screen, 'Host a party').click();
  await button(screen, 'Settings').click();
  await screen.getByRole('radio', { name: '2', exact: true }).click();
  await screen.keyboard.press('Escape');
  const code = /party\/(\w+)/.exec(screen.url())[1];

  const phones = [await newPerson(PHONE), await newPerson(PHONE), await newPerson(PHONE)];
  const [ana, bo, pest] = phones;
  await ana.goto(`/party/${code}。`);
  await pest.goto(`/party/${code}`);
  await bo.goto('/race');
  await field(bo, 'Room code').fill(code.toLowerCase());
  await bo.keyboard.press('Enter');
  for (const [phone, name] of [
    [ana, 'Ana'],
    [pest, 'Pest'],
    [bo, 'ANA'],
  ]) {
    await field(phone, 'Nickname').fill(name);
    await button(phone, 'Join').tap();
    await expect(phone.getByText(name === 'ANA' ? /taken/ : 'You are in!')).toBeVisible();
  }
  await field(bo, 'Nickname').fill('Bo');
  await button(bo, 'Join').tap();
  const crowd = await Promise.all(
    [1, 2, 3, 4, 5].map(async (n) => joinParty(await newHeadless(), code, `Pupil ${n}`)),
  );
  await expect(screen.getByRole('heading', { name: '8 players' })).toBeVisible();
  await expectAccessible(screen);
  await expectAccessible(bo);

  await button(screen, 'Start').click();
  for (const board of await Promise.all(crowd.map((one) => one.board(1)))) playLinks(board);
  await button(screen, 'Players').click();
  await button(screen, 'Remove Pest').click();
  await button(screen, 'Remove').click();
  await screen.keyboard.press('Escape');
  await expect(pest.getByText('The host has removed you')).toBeVisible();
  await linkPair(ana, 'touch');
  await expect(ana.getByText('Place 6 of 7')).toBeVisible();
  await expect(bo.getByText('Just ahead: Ana')).toBeVisible();
  await expect(screen.getByRole('heading', { name: '5 of 7 finished' })).toBeVisible();
  await expect(screen.getByRole('grid')).toHaveCount(0);
  await expectAccessible(screen);

  const board = await readBoard(ana);
  await Promise.all([ana.reload(), screen.reload()]);
  expect(await readBoard(ana)).toEqual(board);
  for (const phone of [ana, bo]) {
    await button(phone, 'Resign').tap();
    await phone.getByRole('dialog').getByRole('button', { name: 'Resign' }).tap();
  }
  await expect(screen.getByRole('list', { name: 'Standings' })).toContainText('Pupil');
  await expect(ana.getByText('Ana · 100 points')).toBeVisible();

  await button(screen, 'End now').click();
  await screen.getByRole('dialog').getByRole('button', { name: 'End now' }).click();
  await expect(screen.getByRole('list', { name: 'Podium' }).getByRole('listitem')).toHaveCount(3);
  await expect(screen.getByRole('link', { name: /^Round 1: Pupil/ })).toBeVisible();
  await expectAccessible(screen);
  await expectAccessible(ana);

  await button(screen, 'Play again').click();
  await expect(screen.getByRole('heading', { name: '7 players' })).toBeVisible();
  await expect(bo.getByText('You are in!')).toBeVisible();
});
