// Links, codes, names and passwords as people really paste and type them.
import { PASSWORD } from '../support/player.ts';
import { openRoom, startRace } from '../support/race.ts';
import { button, expectSignedIn, field, sendCredentials } from './support/accounts.ts';
import { expect, PHONE, shareCookies, test } from './support/fixtures.ts';
import { expectBoards, seats } from './support/race.ts';

test.use(PHONE);

test('a link opens with the rest of a chat’s sentence on it', async ({ page, newHeadless }) => {
  const host = await (await newHeadless()).signUp('Ibn Sina Jr.');
  await (await newHeadless()).signUp('Xuanzang');
  const { code } = await openRoom([host]);
  const { runId } = await host.clearLevel(1);

  for (const [path, tail, shown] of [
    [`/race/${code}`, '.', seats(page)],
    [`/race/${code}`, '，快来', seats(page)],
    ['/daily', '。', button(page, 'Play today’s board')],
    [`/replay/${runId}`, ').', page.getByRole('slider')],
    [`/replay/${runId}/race`, '！来比一局', page.getByText('Ibn Sina Jr.').first()],
    ['/u/Xuanzang', '.', page.getByRole('heading', { name: 'Xuanzang' })],
    ['/u/Ibn Sina Jr.', '，加我', page.getByRole('heading', { name: 'Ibn Sina Jr.' })],
  ]) {
    await page.goto(path + tail);
    await expect(shown, path + tail).toBeVisible();
  }

  await page.goto('/race');
  await field(page, 'Code').fill(`房间号 ${code.toLowerCase()}。`);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/race/${code}`);
});

test('the form takes a real name, and says when a password is too easy', async ({ page }) => {
  await page.goto('/sign-up');
  for (const easy of [
    'password',
    '12345678',
    'Sunshine',
    '88888888',
    'woaini1314',
    "sean o'hara",
  ]) {
    await sendCredentials(page, 'Sean O’Hara', 'short');
    await expect(field(page, 'Password')).toHaveAccessibleDescription(/8 to 128/);
    await sendCredentials(page, 'Sean O’Hara', easy);
    await expect(field(page, 'Password'), easy).toHaveAccessibleDescription(/too easy to guess/);
  }
  await sendCredentials(page, 'Sean O’Hara', PASSWORD);
  await expectSignedIn(page, 'Sean O’Hara');
});

test('a name that runs from right to left leaves the numbers after it in order', async ({
  page,
  server,
  newHeadless,
}) => {
  const rival = await (await newHeadless()).signUp('שרה');
  const me = await (await newHeadless(page)).signUp('Beside Sarah');
  await shareCookies(me, page, server.url);
  const { code, matches } = await startRace([me, rival]);
  await page.goto(`/race/${code}`);
  await expectBoards(page);
  matches[1].play({ kind: 'resign' });

  const line = page.getByText(/^Head-to-head.*1 won/);
  const lefts = await line.evaluate((element) => {
    const text = [...element.childNodes].find((node) => node.textContent.includes('won'));
    return ['ש', ':', '1'].map((part) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(part));
      range.setEnd(text, text.data.indexOf(part) + 1);
      return range.getBoundingClientRect().left;
    });
  });
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
});
