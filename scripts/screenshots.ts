// Takes the README's pictures by playing the built game, as guests and against its own bots.
import { chromium, type Page } from '@playwright/test';
import type { MatchClient } from '../packages/client/src/index.ts';
import { PACES, playBot, seededRandom } from '../packages/engine/src/index.ts';
import { clubPath, LANGUAGES, type RoomSettings } from '../packages/protocol/src/index.ts';
import { linkPair } from '../tests/e2e/support/board.ts';
import { earnAttack } from '../tests/support/battle.ts';
import { hostParty, joinParty } from '../tests/support/party.ts';
import { acknowledged, HeadlessPlayer, playLinks, resultOf } from '../tests/support/player.ts';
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
const LEVEL = 15;
const CLUB_SIZE = 5;
const BATTLE = { mode: 'battle', teams: '2v2', map: 'camel' } as const;
const CROWD = 24;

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
  return settled(page);
}

async function settled(page: Page): Promise<Page> {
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

async function roomWithBots(settings: Partial<RoomSettings> = { size: 'medium', props: true }) {
  const { code, rooms } = await openRoom([player], { ...settings, bestOf: 3 });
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

/** Or else later pictures would offer the way back to it. */
async function resign({ state }: MatchClient): Promise<void> {
  const match = await player.follow(state.view?.id ?? '');
  match.play({ kind: 'resign' });
  await acknowledged(match);
  match.close();
}

/** A club whose members have played today's board, each at a bot's pace. Returns its page. */
async function club(): Promise<string> {
  const params = await player.api('POST /api/clubs', { body: { name: '驼队 Caravan' } });
  const members = [player];
  while (members.length < CLUB_SIZE) {
    const member = await new HeadlessPlayer(server.url).becomeGuest();
    await member.api('POST /api/clubs/:code/members', { params, body: {} });
    members.push(member);
  }
  await Promise.all(
    members.map(async (member, index) => {
      const match = await member.follow((await member.api('POST /api/daily/runs')).matchId);
      const { game } = await until(() => match.run);
      for (const { command, at } of playBot(game, 'regular', seededRandom(index + 1))) {
        await until(() => match.elapsed() >= at, 60_000);
        match.play(command);
      }
      await resultOf(match).finally(match.close);
      if (member !== player) member.close();
    }),
  );
  return clubPath(params.code);
}

async function phones(language: string, clubPage: string): Promise<void> {
  const page = await openPage(PHONE, language);
  const still = async (path: string) => (await visit(page, path)).screenshot();
  const [home, table, map] = [await still('/'), await still(clubPage), await still('/campaign')];
  const level = await player.startLevel(LEVEL);
  level.close();
  const guardian = await (await link(await visit(page, `/campaign/${LEVEL}`), 4)).screenshot();
  const room = await roomWithBots(BATTLE);
  await visit(page, room.path);
  const match = await room.race(4);
  earnAttack(match);
  await acknowledged(match);
  match.close();
  const battle = await (await link(page, 2)).screenshot();
  await page.close();
  for (const left of [level, match]) await resign(left);

  const sheet = await browser.newPage({ viewport: { width: 2070, height: 884 } });
  const images = [home, battle, table, map, guardian].map(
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
  await visit(page, room.path);
  const match = await room.race(12);
  playLinks(match, 10);
  await acknowledged(match);
  await save(await link(await settled(page), 2), 'race');
  await until(() => match.state.progress.at(-1)?.pairsLeft === 0, 240_000);
  match.play({ kind: 'resign' });
  await until(() => match.state.view?.settled);
  await save(await visit(page, `/replay/${match.state.view?.seats.at(-1)?.runId}`), 'replay');
}

async function party(): Promise<void> {
  const host = await hostParty(player, { generatedNames: true });
  const crowd = [];
  while (crowd.length < CROWD)
    crowd.push(await joinParty(await new HeadlessPlayer(server.url).becomeGuest(), host.code, ''));
  const page = await openPage(DESKTOP, 'en');
  await host.steer({ kind: 'start' });
  for (const [place, one] of crowd.entries()) {
    const board = await one.board(1);
    await until(() => board.elapsed() > 12_000 + 1300 * Math.min(place, 2));
    playLinks(board, place < 2 ? Infinity : Math.max(2, 25 - 2 * place));
    await acknowledged(board);
    one.player.close();
  }
  await save(await visit(page, `/party/${host.code}/screen`), 'party');
  await page.close();
}

try {
  await player.becomeGuest();
  for (let level = 1; level < LEVEL; level++) await player.clearLevel(level);
  const clubPage = await club();
  // Or else the first picture would announce them.
  await player.api('POST /api/me/awards');
  for (const language of LANGUAGES) await phones(language, clubPage);
  await party();
  await desktop();
} finally {
  player.close();
  await browser.close();
  await server.stop();
  storage.remove();
}
