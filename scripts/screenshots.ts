// Takes the README's pictures by playing the built game, as guests and against its own bots.
import { chromium, type Page } from '@playwright/test';
import { PACES } from '../packages/engine/src/index.ts';
import { LANGUAGES } from '../packages/protocol/src/index.ts';
import { linkPair } from '../tests/e2e/support/board.ts';
import { HeadlessPlayer } from '../tests/support/player.ts';
import { startProcess } from '../tests/support/process.ts';
import { findChromium } from '../tests/support/programs.ts';
import { openRoom } from '../tests/support/race.ts';
import { createStorage } from '../tests/support/storage.ts';
import { until } from '../tests/support/until.ts';

const PHONE = {
  viewport: { width: 390, height: 844 },
  isMobile: true,
  hasTouch: true,
  deviceScaleFactor: 1.5,
};
const DESKTOP = { viewport: { width: 1440, height: 900 } };
const LEVEL = 13;

const storage = await createStorage();
const server = await startProcess({ ...storage.settings, PUBLIC_URL: 'https://game.example.org' });
const browser = await chromium.launch({ executablePath: findChromium() });
const player = new HeadlessPlayer(server.url);

async function openPage(device: typeof DESKTOP, locale: string): Promise<Page> {
  const page = await browser.newPage({ ...device, locale, baseURL: server.url });
  await page
    .context()
    .addCookies([...player.cookies].map(([name, value]) => ({ name, value, url: server.url })));
  return page;
}

/** Opens a path, and waits for its pictures and its entrance. */
async function visit(page: Page, path: string): Promise<Page> {
  await page.goto(path, { waitUntil: 'networkidle' });
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter(({ effect }) => Number(effect?.getComputedTiming().endTime) < 5000)
        .map(({ finished }) => finished),
    ),
  );
  return page;
}

const save = (page: Page, name: string) =>
  page.screenshot({ path: `docs/images/${name}.jpg`, quality: 80 });

async function link(page: Page, pairs: number): Promise<Page> {
  for (let made = 0; made < pairs; made++) await linkPair(page);
  return page;
}

async function roomWithBots() {
  const { code, rooms } = await openRoom([player], { size: 'medium', props: true, bestOf: 3 });
  for (const pace of PACES) rooms[0]?.act({ kind: 'add-bot', pace });
  // Otherwise the page would say that the room is open in a second tab.
  rooms[0]?.close();
  async function race(untilBotHas: number) {
    const room = await player.watchRoom(code);
    room.act({ kind: 'ready', ready: true });
    const match = await player.follow(await until(() => room.view?.matchId));
    await until(() => Number(match.state.progress.at(-1)?.links) >= untilBotHas, 240_000);
    return match;
  }
  return { path: `/race/${code}`, race };
}

async function phones(language: string): Promise<void> {
  const page = await openPage(PHONE, language);
  const shots = [
    await (await visit(page, '/')).screenshot(),
    await (await visit(page, '/campaign')).screenshot(),
  ];
  (await player.startLevel(LEVEL)).close();
  shots.push(await (await link(await visit(page, `/campaign/${LEVEL}`), 4)).screenshot());
  const room = await roomWithBots();
  await visit(page, room.path);
  (await room.race(6)).close();
  shots.push(await (await link(page, 8)).screenshot());
  await page.close();

  const sheet = await browser.newPage({ viewport: { width: 1660, height: 884 } });
  const images = shots.map(
    (shot) =>
      `<img width="390" style="border-radius:24px" src="data:image/png;base64,${shot.toString('base64')}">`,
  );
  await sheet.setContent(
    `<body style="margin:20px;display:flex;gap:20px;background:#0d0a22">${images.join('')}`,
  );
  await save(sheet, `phones-${language}`);
  await sheet.close();
}

async function desktop(): Promise<void> {
  const page = await openPage(DESKTOP, 'en');
  const room = await roomWithBots();
  await save(await visit(page, room.path), 'room');
  const match = await room.race(12);
  await save(await link(page, 12), 'race');
  await until(() => match.state.progress.at(-1)?.pairsLeft === 0, 240_000);
  match.play({ kind: 'resign' });
  await until(() => match.state.view?.settled);
  await save(await visit(page, `/replay/${match.state.view?.seats.at(-1)?.runId}`), 'replay');
}

try {
  await player.becomeGuest();
  for (let level = 1; level < LEVEL; level++) await player.clearLevel(level);
  for (const language of LANGUAGES) await phones(language);
  await desktop();
} finally {
  player.close();
  await browser.close();
  await server.stop();
  storage.remove();
}
