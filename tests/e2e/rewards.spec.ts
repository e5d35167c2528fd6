import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GEM_COUNT, gemRange } from '@raiders/engine';
import { LOOKS } from '@raiders/protocol';
import { faceImage, gemImage } from '../../apps/web/src/lib/board/gems/art.ts';
import { ROOT } from '../support/storage.ts';
import { button, link } from './support/accounts.ts';
import { clearBoard, linkPair } from './support/board.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { closestPairs } from './support/greyscale.ts';

const GEMS = gemRange(1, GEM_COUNT).map(gemImage);

const switchOf = (page, name) => page.getByRole('switch', { name: new RegExp(`^${name}`) });
const styleOf = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);

/** Counts the tones and the vibrations that the page asks of the device. */
function countSignals() {
  window.signals = { tones: 0, buzzes: 0 };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.signals.tones++;
    start.call(this, when);
  };
  navigator.vibrate = () => Boolean(++window.signals.buzzes);
}

test('a first clear earns a badge, and stars open a look that a rival sees @slow', async ({
  newPerson,
  newHeadless,
}) => {
  const page = await newPerson(PHONE);
  await page.goto('/');
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText([
    'Race',
    'Daily',
    'Leaderboards',
  ]);
  await link(page, 'Start the journey').tap();
  await button(page, 'Play').tap();
  await clearBoard(page, 'touch');
  await expect(page.getByText('Achievement: First Steps')).toBeVisible();

  const player = await newHeadless(page);
  for (const level of [2, 3]) await player.clearLevel(level);
  await page.goto('/collection?tab=achievements');
  await expect(page.getByText('New look in your collection: Celadon')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Relic Hunter' })).toContainText(
    '3 / 5',
  );
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Looks' }).check();
  await page.getByRole('button', { name: 'Tiara' }).tap();
  await expect(page.getByText('Tiara opens at 90 stars.')).toBeVisible();
  for (const name of ['Celadon', 'Old coin']) {
    await button(page, name).tap();
    await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
  }
  await expectAccessible(page);

  const { runId } = await player.clearLevel(1);
  const rival = await newPerson();
  await rival.goto(`/replay/${runId}`);
  // Ivory is the page's own face. Both become bitmaps in their time.
  const faces = () =>
    rival
      .locator('html, [data-face=celadon]')
      .evaluateAll((both) =>
        both.map((element) => getComputedStyle(element).getPropertyValue('--face')),
      );
  await expect
    .poll(async () => new Set((await faces()).filter((face) => face.includes('blob:'))).size)
    .toBe(2);
  const { code } = await player.api('POST /api/rooms', { body: {} });
  await player.joinRoom(code);
  await rival.goto(`/race/${code}`);
  await expect(rival.locator('[style*="/looks/coin.svg"]')).toBeVisible();
});

test('settings take effect at once, and outlast a reload', async ({ newPerson }) => {
  const page = await newPerson({ ...PHONE, reducedMotion: 'no-preference' });
  const signals = () => page.evaluate(() => window.signals);
  await page.addInitScript(countSignals);
  await page.goto('/');
  await link(page, 'Settings').tap();
  await expect(switchOf(page, 'Music')).not.toBeChecked();
  for (const name of ['Sound', 'Vibration']) await switchOf(page, name).uncheck();
  for (const name of ['Less motion', 'High contrast', 'Relaxed'])
    await switchOf(page, name).check();
  expect(await signals()).toEqual({ tones: 0, buzzes: 0 });

  await switchOf(page, 'Music').check();
  await expect(switchOf(page, 'Sound')).toBeChecked();
  await expect.poll(async () => (await signals()).tones).toBeGreaterThan(0);
  await expectAccessible(page);

  await page.goto('/campaign/1');
  await button(page, 'Play').tap();
  await linkPair(page, 'touch');
  await expect(page.getByText('Relaxed: no clock')).toBeVisible();
  expect(await styleOf(page.getByRole('grid'), '--face')).toContain('contrast.svg');
  expect(await styleOf(page.getByRole('main'), 'animation-duration')).toBe('1e-05s');
  expect((await signals()).buzzes).toBe(0);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/settings');
  await expect(switchOf(page, 'Less motion')).toBeDisabled();
  await switchOf(page, 'Vibration').check();
  expect((await signals()).buzzes).toBe(1);
  await page.getByRole('radio', { name: '中文' }).check();
  await expect(page.getByRole('heading', { name: '设置' })).toBeVisible();
});

test('every tile face keeps any two gems apart in greyscale at 32 px', async ({ page }) => {
  const closest = async (face) => (await closestPairs(page, GEMS, face))[0].difference;
  const ivory = await closest(faceImage);
  expect(ivory).toBeGreaterThan(20);
  for (const name of [...LOOKS.face, 'contrast']) {
    const svg = readFileSync(join(ROOT, 'apps/web/static/looks', `${name}.svg`), 'utf8');
    const face = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    expect(await closest(face), name).toBeGreaterThan(0.95 * ivory);
  }
});
