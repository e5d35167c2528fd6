import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { countPairs, findPairs } from '@raiders/engine';
import { freePort } from '../support/programs.ts';
import { until } from '../support/until.ts';

const PATIENCE_MS = 60_000;

/** WebKitGTK on a virtual screen. Playwright drives only its own builds, so this speaks WebDriver. */
export async function openWebKit() {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', LANG: 'en_US.UTF-8' },
    stdio: 'ignore',
    // A group of its own, so that the screen and the browser stop with it.
    detached: true,
  });
  const stop = () => (process.kill(-driver.pid), once(driver, 'exit'));

  async function post(path, body) {
    const url = `http://127.0.0.1:${port}/session${path}`;
    const response = await fetch(url, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  async function start() {
    await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => null), PATIENCE_MS);
    return post('', { capabilities: {} });
  }
  const { sessionId } = await start().catch((error) => stop().then(() => Promise.reject(error)));
  const command = (name, body = {}) => post(`/${sessionId}/${name}`, body);
  const evaluate = (work, ...args) =>
    command('execute/sync', { script: `return (${work})(...arguments)`, args });

  /** Waits for an element, and gives the path of its commands. */
  const find = (xpath) =>
    until(async () => {
      const [element] = await command('elements', { using: 'xpath', value: xpath });
      return element && `element/${Object.values(element)[0]}`;
    }, PATIENCE_MS);

  /** The board as displayed, and the middle of each cell. */
  const readBoard = () =>
    evaluate(() => {
      const cells = [...document.querySelectorAll('[role=gridcell]')];
      const rows = document.querySelectorAll('[role=row]').length;
      return {
        rows,
        cols: cells.length / rows || 0,
        cells: cells.map((cell) => Number(cell.getAttribute('data-gem'))),
        centres: cells
          .map((cell) => cell.getBoundingClientRect())
          .map(({ x, y, width, height }) => ({
            x: Math.round(x + width / 2),
            y: Math.round(y + height / 2),
          })),
      };
    });

  const isStill = () =>
    evaluate(() =>
      document
        .querySelector('[role=grid][aria-readonly=false]')
        ?.getAnimations({ subtree: true })
        .every((animation) => animation instanceof CSSAnimation),
    );

  /** Links the first open pair with the mouse, and returns how many pairs are left. */
  async function linkPair() {
    await until(isStill, PATIENCE_MS);
    const board = await readBoard();
    const actions = findPairs(board, 1)[0].flatMap((cell) => [
      { type: 'pointerMove', ...board.centres[cell] },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ]);
    await command('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    await until(async () => countPairs(await readBoard()) < countPairs(board), PATIENCE_MS);
    return countPairs(board) - 1;
  }

  return {
    evaluate,
    find,
    stop,
    goto: (url) => command('url', { url }),
    press: async (text) =>
      command(`${await find(`(//a|//button)[normalize-space()="${text}"]`)}/click`),
    async clearBoard() {
      while ((await linkPair()) > 0);
    },
  };
}
