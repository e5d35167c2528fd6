import type { Page } from '@playwright/test';
import { playTry } from './friends.ts';
import { hostParty } from './party.ts';
import type { HeadlessPlayer } from './player.ts';

export interface Invite {
  /** Sets up what the link leads to, and gives its path. */
  make(friend: HeadlessPlayer): Promise<string>;
  /** Matches the button that a stranger has come to press. */
  readonly button: string;
}

/** The links that people send to friends. */
export const INVITES = {
  room: {
    async make(friend) {
      const { code } = await friend.api('POST /api/rooms', { body: {} });
      await friend.joinRoom(code);
      return `/race/${code}`;
    },
    button: 'ready',
  },
  duel: {
    async make(friend) {
      const duel = await friend.api('POST /api/duels', { body: {} });
      await playTry(friend, duel);
      return `/duel/${duel.id}`;
    },
    button: 'play my',
  },
  club: {
    make: async (friend) =>
      `/club/${(await friend.api('POST /api/clubs', { body: { name: 'Caravan' } })).code}`,
    button: 'join',
  },
  party: { make: async (friend) => `/party/${(await hostParty(friend)).code}`, button: 'join' },
  daily: { make: async () => '/daily', button: 'play today' },
  replay: {
    make: async (friend) => `/replay/${(await friend.clearLevel(1)).runId}`,
    button: 'play|pause',
  },
} satisfies Record<string, Invite>;

/** Runs in the page. It is far lighter than a locator, which would slow a throttled page down. */
function reportButton(pattern: string) {
  new MutationObserver((_, observer) => {
    const buttons = [...document.querySelectorAll('main button:enabled')];
    const names = buttons.map(({ textContent, ariaLabel }) => `${textContent} ${ariaLabel}`);
    if (!names.some((name) => new RegExp(pattern, 'i').test(name))) return;
    observer.disconnect();
    console.debug('made');
    requestAnimationFrame(() => setTimeout(() => console.debug('drawn', performance.now())));
  }).observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
}

/**
 * Gives the milliseconds until the button is drawn, the paths that were asked for `before` the page
 * had it, and all `requests` as they go on. The socket is one of them.
 */
export async function openInvite(page: Page, url: string, button: string) {
  const requests: string[] = [];
  function add(request: { url(): string }) {
    if (/^(http|ws)/.test(request.url())) requests.push(new URL(request.url()).pathname);
  }
  page.on('request', add).on('websocket', add);
  let before: string[] = [];
  page.on('console', (line) => line.text() === 'made' && (before = [...requests]));
  await page.addInitScript(reportButton, button);
  const [drawn] = await Promise.all([
    page.waitForEvent('console', (line) => line.text().startsWith('drawn')),
    page.goto(url, { waitUntil: 'commit' }),
  ]);
  return { ms: Number(drawn.text().split(' ')[1]), before, requests };
}
