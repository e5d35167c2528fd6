import { hostParty, joinParty } from '../support/party.ts';
import { playLinks } from '../support/player.ts';
import { button, field } from './support/accounts.ts';
import { clearBoard, linkPair, readBoard } from './support/board.ts';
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
  await field(bo, 'Code').fill(code.toLowerCase());
  await bo.keyboard.press('Enter');
  for (const [phone, name] of [
    [ana, 'Ana'],
    [pest, 'Pest'],
    [bo, 'ANA'],
  ]) {
    await field(phone, 'Nickname').fill(name);
    await button(phone, 'Join').tap();
    await expect(
      phone.getByText(name === 'ANA' ? /has that nickname/ : 'You are in!'),
    ).toBeVisible();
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
  await screen.getByRole('button', { name: /^Pest/ }).click();
  await button(screen, 'Remove, and keep out').click();
  await expect(screen.getByRole('dialog', { name: 'Pest' })).toHaveCount(0);
  await screen.keyboard.press('Escape');
  await expect(pest.getByText('The host has removed you')).toBeVisible();
  await linkPair(ana, 'touch');
  await expect(ana.getByText('6th of 7')).toBeVisible();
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
  await expect(screen.getByRole('list', { name: 'Podium' })).toContainText(/(Pupil.*){3}/s);
  await expect(screen.getByRole('link', { name: /^Round 1: Pupil/ })).toBeVisible();
  await expectAccessible(screen);
  await expectAccessible(ana);

  await button(screen, 'Play again').click();
  await expect(screen.getByRole('heading', { name: '7 players' })).toBeVisible();
  await expect(bo.getByText('You are in!')).toBeVisible();
});

test('a place is renamed and handed back, and the phone shows the points that count @slow', async ({
  page: screen,
  newPerson,
  newHeadless,
}) => {
  await screen.addInitScript(
    () => (navigator.wakeLock.request = async () => void (window.isAwake = true)),
  );
  const host = await hostParty(await newHeadless(screen), { rounds: 1, difficulty: 'easy' });
  const [first, second] = [await newPerson(PHONE), await newPerson(PHONE)];
  async function enter(phone, nickname, action = 'Join') {
    await field(phone, 'Nickname').fill(nickname);
    await button(phone, action).tap();
  }

  await test.step('the join code shows whole beside a notch', async () => {
    await screen.setViewportSize({ width: 852, height: 393 });
    const chromium = await screen.context().newCDPSession(screen);
    await chromium.send('Emulation.setSafeAreaInsetsOverride', {
      insets: { left: 59, right: 59, bottom: 21 },
    });
    await screen.goto(`/party/${host.code}/screen`);
    const code = screen.getByText(host.code, { exact: true });
    await expect(code).toBeInViewport({ ratio: 1 });
    // It fails if anything covers the code.
    await code.click({ trial: true });
    expect((await screen.getByRole('img', { name: /QR/ }).boundingBox()).x).toBeGreaterThan(59);

    await expect(button(screen, 'Start')).toBeInViewport({ ratio: 1 });
    expect(await screen.evaluate(() => window.isAwake)).toBe(true);
    await expectAccessible(screen);
    await chromium.send('Emulation.setSafeAreaInsetsOverride', { insets: {} });
  });

  for (const phone of [first, second]) await phone.goto(`/party/${host.code}`);
  await enter(first, 'Nooor');
  await button(first, 'Change nickname').tap();
  await enter(first, 'Noor', 'Save');
  await expect(first.getByText('Each link earns 100 points')).toBeVisible();
  await expectAccessible(first);
  await screen.getByRole('button', { name: 'Noor', exact: true }).click();
  await expectAccessible(screen);
  await button(screen, 'Hand the place back').click();
  await expect(second.getByText('Type the nickname that you had')).toBeVisible();
  await screen.keyboard.press('Escape');
  await enter(second, 'Noor');
  await expect(second.getByText('You are in!')).toBeVisible();

  const tied = [];
  for (const name of ['Ana', 'Bo', 'Cy', 'Dev'])
    tied.push(await joinParty(await newHeadless(), host.code, name));
  await button(screen, 'Start').click();
  for (const board of await Promise.all(tied.map((one) => one.board(1)))) playLinks(board, 3);
  for (let links = 0; links < 2; links++) await linkPair(second, 'touch');
  await expect(second.locator('[data-score]')).toHaveText('200');
  await clearBoard(second, 'touch');
  await expect(second.getByRole('dialog')).toContainText(/This round\s*2,600|2,600\s*This round/);
  await expectAccessible(second);

  await host.steer({ kind: 'end' });
  await expect(screen.getByRole('list', { name: 'Podium' })).toContainText(
    /Noor.*Ana.*Bo.*Cy.*Dev/s,
  );
  await expectAccessible(screen);
  await expectAccessible(second);
  await button(screen, 'Players').click();
  await expect(screen.getByRole('button', { name: 'Dev 300' })).toBeVisible();
  await expectAccessible(screen);

  // The first phone now only reads the results.
  await host.steer({ kind: 'again' });
  await expect(second.getByText('You are in!')).toBeVisible();
  await first.getByRole('link', { name: 'Round 1: Noor' }).tap();
  await expect(first.getByText('it earned 2,600 in the party')).toBeVisible();
  await expectAccessible(first);
});
