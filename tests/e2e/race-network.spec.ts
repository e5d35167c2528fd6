import { countPairs } from '@raiders/engine';
import { playLinks } from '../support/player.ts';
import { findChromium } from '../support/programs.ts';
import { startReverseProxy, startTcpProxy } from '../support/proxy.ts';
import { button } from './support/accounts.ts';
import { linkPair, readBoard } from './support/board.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import {
  createRoom,
  expectBoards,
  nameOf,
  pressReady,
  progressOf,
  resign,
  result,
} from './support/race.ts';

/** Runs in the page: notes what is on screen as the server answers, and can hold a move back. */
function tapSocket() {
  const tap = { gemsAtAck: [] as number[], textAtRefusal: '', holding: false, release() {} };
  Object.assign(window, { tap });
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      // Added first, so it hears each message before the app does.
      this.addEventListener('message', ({ data }) => {
        const { type } = JSON.parse(data);
        const gems = document.querySelectorAll('[role=gridcell]:not([data-gem="0"])');
        if (type === 'entries') tap.gemsAtAck.push(gems.length);
        if (type === 'refused') setTimeout(() => (tap.textAtRefusal = document.body.innerText));
      });
    }

    override send(data: string) {
      if (tap.holding && JSON.parse(data).type === 'move') tap.release = () => super.send(data);
      else super.send(data);
    }
  };
}

test('friends race through a reverse proxy, on an origin that is not secure', async ({
  playwright,
  server,
}) => {
  const proxy = await startReverseProxy(server.port);
  const origin = `http://raiders.test:${proxy.port}`;
  const browser = await playwright.chromium.launch({
    executablePath: findChromium(),
    args: ['--host-resolver-rules=MAP raiders.test 127.0.0.1', '--no-proxy-server'],
  });
  try {
    const [host, friend] = [await browser.newPage(), await browser.newPage()];
    const faults: Error[] = [];
    for (const page of [host, friend]) page.on('pageerror', (error) => faults.push(error));

    const invite = await createRoom(host, origin);
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    expect(invite).toBe(host.url());
    expect(await host.context().cookies()).toMatchObject([
      { domain: 'raiders.test', httpOnly: true, secure: false },
    ]);
    await expect(button(host, 'Open as a second player')).toBeHidden();
    await button(host, 'Copy').click();
    await expect(host.getByText('Copied')).toBeVisible();

    const foreign = await fetch(`http://127.0.0.1:${proxy.port}/api/guests`, {
      method: 'POST',
      headers: { origin: 'http://elsewhere.test' },
    });
    expect(await foreign.json()).toMatchObject({ error: 'foreign-origin' });

    await friend.goto(invite);
    await pressReady(host, friend);
    await expectBoards(host, friend);
    await linkPair(friend);
    await resign(host);
    await expect(result(friend)).toContainText('You win!');
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    proxy.close();
  }
});

test('taps act at once under lag and offline, and are all recorded @slow', async ({
  page,
  newPerson,
  newHeadless,
  server,
}) => {
  const proxy = await startTcpProxy([server.port], 150);
  try {
    const rival = await newPerson();
    const rivalHands = await newHeadless(rival);
    const invite = await createRoom(rival);
    await page.addInitScript(tapSocket);
    await page.goto(proxy.url + new URL(invite).pathname);
    const name = await nameOf(page);
    await pressReady(page, rival);
    await expectBoards(page, rival);
    await expect(page.getByRole('img', { name: 'Slow connection' })).toBeVisible();

    await linkPair(page);
    await expect.poll(() => page.evaluate('tap.gemsAtAck')).toEqual([46]);

    proxy.setOffline(true);
    await expect(page.getByRole('img', { name: 'No connection' })).toBeVisible();
    await expect(rival.getByRole('img', { name: 'Offline' })).toBeVisible();
    await linkPair(page);
    await linkPair(page);
    await expectAccessible(page);
    await expect(progressOf(rival, name)).toHaveAttribute('aria-valuenow', '1');
    proxy.setOffline(false);
    await expect(progressOf(rival, name)).toHaveAttribute('aria-valuenow', '3');
    await expect(rival.getByRole('img', { name: 'Offline' })).toBeHidden();
    expect(countPairs(await readBoard(page))).toBe(21);

    await test.step('a move that the end of the race overtakes is no error', async () => {
      const room = await rivalHands.watchRoom(invite.slice(-5));
      const match = await rivalHands.follow(room.view?.matchId ?? '');
      await page.evaluate('tap.holding = true');
      await linkPair(page);
      playLinks(match);
      await expect(result(page)).toContainText('3 links');
      await page.evaluate('tap.release()');
      await expect.poll(() => page.evaluate('tap.textAtRefusal')).toContain('3 links');
      expect(await page.evaluate('tap.textAtRefusal')).not.toMatch(/game is over|has run out/);
    });

    proxy.setOffline(true);
    await expect(page.getByText('Reconnecting…').filter({ visible: true })).toBeVisible();
    await button(page, 'Rematch').click();
    await expect(page.getByText('No connection, so that was not sent.')).toBeVisible();
  } finally {
    proxy.close();
  }
});
