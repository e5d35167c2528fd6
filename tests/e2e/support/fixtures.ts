import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { HeadlessPlayer } from '../../support/player.ts';
import { spawnCommand, startProcess } from '../../support/process.ts';
import { createStorage } from '../../support/storage.ts';

export { expect };
export { expectAccessible } from './accessibility.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

interface Fixtures {
  /** Opens a page in a browser context of its own, and so as another person. */
  newPerson: (options?: BrowserContextOptions) => Promise<Page>;
  /** A headless player. Given a page, it is that page's player, made a guest if need be. */
  newHeadless: (page?: Page) => Promise<HeadlessPlayer>;
}

interface WorkerFixtures {
  /** The built server on an embedded database, shared by a worker's tests. */
  server: {
    url: string;
    port: string;
    killAndRestart(): Promise<void>;
    command(...words: string[]): Promise<unknown>;
  };
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const storage = await createStorage();
      const settings = { ...storage.settings, MIN_MS_PER_LINK: '0' };
      let running = await startProcess(settings);
      const { port } = running;
      await use({
        url: `http://localhost:${port}`,
        port,
        command: (...words) => spawnCommand(settings, words).exited,
        async killAndRestart() {
          await running.stop('SIGKILL');
          running = await startProcess({ ...settings, PORT: port });
        },
      });
      await running.stop();
      storage.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: ({ server }, use) => use(server.url),

  async page({ page }, use) {
    const faults = watchForFaults(page);
    await use(page);
    expect(faults).toEqual([]);
  },

  async newPerson({ browser }, use) {
    const people: { page: Page; faults: string[] }[] = [];
    await use(async (options) => {
      const page = await (await browser.newContext(options)).newPage();
      people.push({ page, faults: watchForFaults(page) });
      return page;
    });
    await Promise.all(people.map(({ page }) => page.context().close()));
    expect(people.flatMap(({ faults }) => faults)).toEqual([]);
  },

  async newHeadless({ server }, use) {
    const players: HeadlessPlayer[] = [];
    await use(async (page) => {
      const player = new HeadlessPlayer(`http://127.0.0.1:${server.port}`);
      players.push(player);
      for (const { name, value } of (await page?.context().cookies()) ?? [])
        player.cookies.set(name, value);
      await player.becomeGuest();
      if (page) await shareCookies(player, page, server.url);
      return player;
    });
    players.forEach((player) => player.close());
  },
});

/** Makes the page the headless player's, as is needed again after that player signs up. */
export async function shareCookies(player: HeadlessPlayer, page: Page, url: string) {
  await page
    .context()
    .addCookies([...player.cookies].map(([name, value]) => ({ name, value, url })));
}

/** Uncaught errors and console errors, less the browser's own reports of failed requests. */
function watchForFaults(page: Page) {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    const network = /^(Failed to load resource|WebSocket connection)/.test(message.text());
    if (message.type() === 'error' && !network) faults.push(message.text());
  });
  return faults;
}
