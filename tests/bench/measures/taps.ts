import type { Page } from '@playwright/test';
import { findPairs, ICE, ROUTE, type Board } from '@raiders/engine';
import { fight } from '../../support/battle.ts';
import { HeadlessPlayer, playLinks } from '../../support/player.ts';
import { startTcpProxy } from '../../support/proxy.ts';
import { until } from '../../support/until.ts';
import { openPhone } from '../browser.ts';
import { defer, withCleanup } from '../cleanup.ts';
import { LINK_MS, LINKS_PER_RACE } from '../load/crowd.ts';
import { startGameServer } from '../load/servers.ts';
import { atMost, median, percentile, show, type Row } from '../report.ts';

const ROUND_TRIP_MS = 300;
const SLOWDOWN = 4;
const LONG_TASK_MS = 50;
/** Nobody taps Ready in the instant that a lobby appears. */
const READING_MS = 3000;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds. */
  readonly ts: number;
  readonly dur?: number;
}

interface Game {
  readonly name: string;
  readonly links: number;
  /** Opens the game, once `begin` has slowed the phone down. It gives what happens after each link. */
  open(page: Page, urls: Urls, begin: () => Promise<void>): Promise<(link: number) => unknown>;
}

interface Urls {
  readonly server: string;
  /** The same server, a long way off. */
  readonly far: string;
}

/** A whole 10×14 race with falling tiles, against a rival who links too. */
const race = (mode: 'classic' | 'battle'): Game => ({
  name: mode === 'classic' ? 'race' : 'battle',
  links: LINKS_PER_RACE,
  async open(page, urls, begin) {
    const rival = await newGuest(urls);
    const props = mode === 'classic';
    const { code } = await rival.api('POST /api/rooms', {
      body: { settings: { size: 'large', shift: 'down', seats: 2, mode, props } },
    });
    const room = await rival.joinRoom(code);
    room.act({ kind: 'ready', ready: true });

    await page.goto(`${urls.far}/race/${code}`);
    await page.waitForTimeout(READING_MS);
    await page.getByRole('button', { name: /ready/i }).tap();
    await begin();
    const rivalMatch = await rival.follow(String(await until(() => room.view?.matchId)));
    return async (link) => {
      if (props && link === 3) await shuffle(page);
      fight(rivalMatch);
      if (link % 4 !== 0) playLinks(rivalMatch, 1);
    };
  },
});

/** The last level, whose guardian has all the others' tricks. A relic is used whenever it is charged. */
const GUARDIAN: Game = {
  name: "guardian's fight",
  links: Infinity,
  async open(page, urls, begin) {
    const me = await newGuest(urls);
    for (const level of ROUTE.slice(0, -1)) await me.clearLevel(level, true);
    await page
      .context()
      .addCookies([...me.cookies].map(([name, value]) => ({ name, value, url: urls.far })));
    await page.goto(`${urls.far}/campaign/${ROUTE.at(-1)}`);
    // Whoever has come this far has the copy for offline play, and has answered its offer to install.
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Play', exact: true }).tap();
    await page.locator('[role=grid]').waitFor();
    await begin();
    return (link) => link % 10 === 0 && page.keyboard.press('r');
  },
};

export async function measureTaps(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const game of [race('classic'), race('battle'), GUARDIAN])
    rows.push(...(await withCleanup(() => tapThrough(game))));
  return rows;
}

async function newGuest({ server }: Urls): Promise<HeadlessPlayer> {
  const guest = await new HeadlessPlayer(server).becomeGuest();
  defer(() => guest.close());
  return guest;
}

async function shuffle(page: Page): Promise<void> {
  const order = () => page.evaluate(readGrid, ICE).then((seen) => String(seen?.board.cells));
  const before = await order();
  await page.waitForTimeout(LINK_MS);
  await page.keyboard.press('2');
  if ((await order()) === before) throw new Error('The board was not shuffled');
}

async function tapThrough({ name, links, open }: Game): Promise<Row[]> {
  const server = await startGameServer('embedded');
  const proxy = await startTcpProxy([server.port], ROUND_TRIP_MS / 2);
  defer(proxy.close);
  const { browser, page, devtools } = await openPhone();
  const afterLink = await open(page, { server: server.url, far: proxy.url }, async () => {
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const categories = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
    await browser.startTracing(page, { categories });
  });
  await page.waitForFunction(() => document.querySelector('[role=grid][aria-readonly=false]'));

  const frames: number[] = [];
  for (let link = 1; link <= links; link++) {
    const paced = page.waitForTimeout(LINK_MS);
    const seen = await page.evaluate(readGrid, ICE);
    if (!seen) break;
    const missed = await tapPair(page, seen);
    if (missed !== null) frames.push(missed + 1);
    else if (name !== 'battle') throw new Error('The pair was not removed');
    await afterLink(link);
    await paced;
  }
  const tasks = tasksOfGame(JSON.parse(String(await browser.stopTracing())).traceEvents);

  const detail = `${frames.length} links, median ${median(frames)}`;
  return [
    atMost(`Tap to pair removed, ${name}: most frames`, Math.max(...frames), 1, '', detail),
    longest('  longest task', tasks.all),
    longest('  longest task after the first link', tasks.later),
  ];
}

function longest(measure: string, tasks: readonly number[]): Row {
  const over = tasks.filter((ms) => ms > LONG_TASK_MS).length;
  const detail = `${over} of ${show(tasks.length)} over ${LONG_TASK_MS} ms`;
  return atMost(measure, percentile(tasks, 1), LONG_TASK_MS, ' ms', detail);
}

/**
 * Runs in the page, once the tiles are at rest. Null when the game is over. Plain selectors, since
 * finding elements by role would itself be the page's longest task.
 */
async function readGrid(ice: number) {
  const grid = document.querySelector('[role=grid][aria-readonly=false]');
  if (!grid) return null;
  const moving = grid.getAnimations({ subtree: true }).filter((one) => !('animationName' in one));
  await Promise.allSettled(moving.map(({ finished }) => finished));
  const cells = [...grid.querySelectorAll<HTMLElement>('[data-gem]')].map(
    ({ dataset }) => Number(dataset.gem) + (dataset.kind === 'ice' ? ice : 0),
  );
  const rows = grid.children.length;
  const board: Board = { rows, cols: cells.length / rows, cells };
  return { board, grid: grid.getBoundingClientRect().toJSON() as DOMRect };
}

/** Links a pair, and counts the frames that still showed it: null if a hit got in the way. */
async function tapPair(page: Page, { board, grid }: { board: Board; grid: DOMRect }) {
  const tap = (cell: number) =>
    page.touchscreen.tap(
      grid.x + (((cell % board.cols) + 0.5) * grid.width) / board.cols,
      grid.y + ((Math.floor(cell / board.cols) + 0.5) * grid.height) / board.rows,
    );
  const [pair] = findPairs(board, 1);
  if (!pair) throw new Error('The board has no open link');

  await tap(pair[0]);
  const watch = await page.evaluateHandle(() => {
    // A guardian may add as many tiles as a link takes, so counting them would not do.
    const cells = [...document.querySelectorAll('[role=gridcell]')];
    const pictures = cells.map(({ classList }) => classList[1]);
    const tapped = new Promise((done) =>
      addEventListener('pointerdown', done, { capture: true, once: true }),
    );
    const missed = tapped.then(async () => {
      for (let frames = 0; frames < 30; frames++) {
        await new Promise(requestAnimationFrame);
        if (cells.some(({ classList }, cell) => classList[1] !== pictures[cell])) return frames;
      }
      return null;
    });
    return { missed };
  });
  await tap(pair[1]);
  return watch.evaluate(({ missed }) => missed.finally(() => performance.mark('linked')));
}

/** In milliseconds, the page's tasks from the start of the trace to the frame that took the last pair. */
function tasksOfGame(events: readonly TraceEvent[]) {
  const links = events.filter(({ name }) => name === 'linked').sort((a, b) => a.ts - b.ts);
  const [first, last] = [links[0], links.at(-1)];
  if (!first || !last) throw new Error('The trace holds no link');
  const since = (start: number) =>
    events
      .filter(({ name, pid, tid }) => name === 'RunTask' && pid === last.pid && tid === last.tid)
      .filter(({ ts }) => ts >= start && ts <= last.ts)
      .map(({ dur = 0 }) => dur / 1000);
  return { all: since(0), later: since(first.ts) };
}
