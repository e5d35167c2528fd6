import type { Page } from '@playwright/test';
import { findPairs, type Board } from '@raiders/engine';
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

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds. */
  readonly ts: number;
  readonly dur?: number;
}

/** A whole 10×14 race with falling tiles, by touch, against a rival who links too. */
export async function measureTaps(): Promise<Row[]> {
  return [
    ...(await withCleanup(() => tapThrough('classic'))),
    ...(await withCleanup(() => tapThrough('battle'))),
  ];
}

async function tapThrough(mode: 'classic' | 'battle'): Promise<Row[]> {
  const server = await startGameServer('embedded');
  const proxy = await startTcpProxy([server.port], ROUND_TRIP_MS / 2);
  defer(proxy.close);
  const rival = await new HeadlessPlayer(server.url).becomeGuest();
  defer(() => rival.close());
  const { code } = await rival.api('POST /api/rooms', {
    body: { settings: { size: 'large', shift: 'down', seats: 2, mode } },
  });
  const room = await rival.joinRoom(code);
  room.act({ kind: 'ready', ready: true });

  const { browser, page, devtools } = await openPhone();
  await page.goto(`${proxy.url}/race/${code}`);
  await page.getByRole('button', { name: /ready/i }).tap();
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const categories = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
  await browser.startTracing(page, { categories });
  const rivalMatch = await rival.follow(String(await until(() => room.view?.matchId)));

  const missedFrames: number[] = [];
  for (let link = 1; link <= LINKS_PER_RACE; link++) {
    const paced = page.waitForTimeout(LINK_MS);
    const missed = await tapPair(page);
    if (missed !== null) missedFrames.push(missed);
    else if (mode === 'classic') throw new Error('The pair was not removed');
    fight(rivalMatch);
    if (link % 4 !== 0) playLinks(rivalMatch, 1);
    await paced;
  }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  if (mode === 'classic') await until(() => rivalMatch.state.view?.settled);

  const frames = missedFrames.map((missed) => missed + 1);
  const tasks = tasksOfGame(traceEvents);
  const detail = `${frames.length} links, median ${median(frames)}`;
  return [
    atMost(`Tap to pair removed, ${mode}: most frames`, Math.max(...frames), 1, '', detail),
    longest('  longest task, the reveal included', tasks.all),
    longest('  longest task after the first link', tasks.later),
  ];
}

function longest(measure: string, tasks: readonly number[]): Row {
  const over = tasks.filter((ms) => ms > LONG_TASK_MS).length;
  const detail = `${over} of ${show(tasks.length)} over ${LONG_TASK_MS} ms`;
  return atMost(measure, percentile(tasks, 1), LONG_TASK_MS, ' ms', detail);
}

/**
 * Links a pair, and counts the frames that still showed it: null if a hit got in the way. Plain selectors, since finding
 * elements by role would itself be the page's longest task.
 */
async function tapPair(page: Page): Promise<number | null> {
  const { board, grid } = await page.evaluate(async () => {
    let grid;
    while (!(grid = document.querySelector('[role=grid][aria-readonly=false]')))
      await new Promise(requestAnimationFrame);
    const moving = grid.getAnimations({ subtree: true }).filter((one) => !('animationName' in one));
    await Promise.allSettled(moving.map(({ finished }) => finished));
    const cells = [...grid.querySelectorAll('[data-gem]')].map((cell) =>
      Number(cell.getAttribute('data-gem')),
    );
    const rows = grid.children.length;
    const board: Board = { rows, cols: cells.length / rows, cells };
    return { board, grid: grid.getBoundingClientRect().toJSON() as DOMRect };
  });
  const tap = (cell: number) =>
    page.touchscreen.tap(
      grid.x + (((cell % board.cols) + 0.5) * grid.width) / board.cols,
      grid.y + ((Math.floor(cell / board.cols) + 0.5) * grid.height) / board.rows,
    );
  const [pair] = findPairs(board, 1);
  if (!pair) throw new Error('The board has no open link');

  await tap(pair[0]);
  const watch = await page.evaluateHandle(() => {
    const gems = '[role=gridcell]:not([data-gem="0"])';
    const before = document.querySelectorAll(gems).length;
    const tapped = new Promise((done) =>
      addEventListener('pointerdown', done, { capture: true, once: true }),
    );
    const missed = tapped.then(async () => {
      for (let frames = 0; frames < 30; frames++) {
        await new Promise(requestAnimationFrame);
        if (document.querySelectorAll(gems).length < before) return frames;
      }
      return null;
    });
    return { missed };
  });
  await tap(pair[1]);
  return watch.evaluate(({ missed }) => missed.finally(() => performance.mark('linked')));
}

/** In milliseconds, the page's tasks from the countdown to the frame that took the last pair. */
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
