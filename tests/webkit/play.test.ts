import { afterAll, expect, test } from 'vitest';
import { HeadlessPlayer, resultOf } from '../support/player.ts';
import { startProcess } from '../support/process.ts';
import { openRoom } from '../support/race.ts';
import { createStorage } from '../support/storage.ts';
import { until } from '../support/until.ts';
import { openWebKit } from './driver.ts';

const storage = await createStorage();
const server = await startProcess(storage.settings);
const rival = new HeadlessPlayer(server.url);
afterAll(async () => {
  rival.close();
  await server.stop();
  storage.remove();
});
const webkit = await openWebKit();
afterAll(webkit.stop);

test('a visitor clears the first level in WebKit', async () => {
  await webkit.goto(`${server.url}/campaign/1`);
  await webkit.press('Play');
  await webkit.find('//*[@role="gridcell"]');
  const faceOfFirstGem = () =>
    getComputedStyle(document.querySelector('[data-gem]:not([data-gem="0"])')).backgroundImage;
  await expect
    .poll(() => webkit.evaluate(faceOfFirstGem), { timeout: 30_000 })
    .toMatch(/^url\("blob:/);
  await webkit.clearBoard();
  await webkit.find('//dialog//*[contains(@aria-label, "of 3 stars")]');
  const campaign = await webkit.evaluate(() =>
    fetch('/api/campaign').then((answer) => answer.json()),
  );
  expect(campaign.next).toBe(2);
});

test('an invite leads to a race, which is won in WebKit', async () => {
  const { code, rooms } = await openRoom([await rival.becomeGuest()]);
  await webkit.goto(`${server.url}/race/${code}，快来`);
  await webkit.press('Ready');
  rooms[0].act({ kind: 'ready', ready: true });
  const match = await rival.follow(await until(() => rooms[0].view.matchId));
  await webkit.clearBoard();
  await webkit.find('//dialog[contains(., "You win!")]');
  expect(await resultOf(match)).toMatchObject({ place: 2 });
});
