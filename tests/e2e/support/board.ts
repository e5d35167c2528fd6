import { expect, type Locator, type Page } from '@playwright/test';
import { countPairs, findPairs, ICE, pointOf, type Board, type Pair } from '@raiders/engine';

/** `touch` needs a context with `hasTouch`. */
export type Input = 'mouse' | 'touch' | 'keyboard';

const cellsOf = (page: Page) => page.getByRole('grid').getByRole('gridcell');

export const cellOf = (page: Page, cell: number): Locator => cellsOf(page).nth(cell);

/** The board as displayed. The link rule is the same either way up, so the engine can read it. */
export const readBoard = (page: Page): Promise<Board> =>
  page.getByRole('grid').evaluate(tapAndRead, { ice: ICE, cells: [] });

/** Runs in the page. */
async function tapAndRead(
  grid: Element,
  { ice, cells }: { ice: number; cells: readonly number[] },
): Promise<Board> {
  const all = [...grid.querySelectorAll('[role=gridcell]')];
  for (const cell of cells)
    all[cell]?.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
  // The page is updated in a microtask.
  await Promise.resolve();
  const rows = grid.querySelectorAll('[role=row]').length;
  const tiles = all.map(
    (cell) =>
      Number(cell.getAttribute('data-gem')) + (cell.getAttribute('data-kind') === 'ice' ? ice : 0),
  );
  return { rows, cols: tiles.length / rows, cells: tiles };
}

export async function findPair(page: Page): Promise<Pair> {
  const [pair] = findPairs(await readBoard(page), 1);
  if (!pair) throw new Error('The board has no open link');
  return pair;
}

/** The middle of a cell, once every tile is at rest. */
export function centreOf(page: Page, cell: number): Promise<{ x: number; y: number }> {
  return page.getByRole('grid').evaluate(async (grid, cell) => {
    const moving = grid
      .getAnimations({ subtree: true })
      .filter((animation) => !(animation instanceof CSSAnimation));
    await Promise.allSettled(moving.map((animation) => animation.finished));
    const box = grid.querySelectorAll('[role=gridcell]')[cell]?.getBoundingClientRect();
    if (!box) throw new Error(`There is no cell ${cell}`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, cell);
}

export async function pick(page: Page, cell: number, input: Input = 'mouse'): Promise<void> {
  if (input === 'keyboard') return pickByKeys(page, cell);
  const { x, y } = await centreOf(page, cell);
  await (input === 'touch' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

async function pickByKeys(page: Page, cell: number): Promise<void> {
  const focused = () =>
    cellsOf(page).evaluateAll((cells) => cells.findIndex((one) => one === document.activeElement));
  if ((await focused()) < 0) await page.keyboard.press('ArrowDown');
  const board = await readBoard(page);
  const from = pointOf(board, await focused());
  const to = pointOf(board, cell);
  const press = async (key: string, times: number) => {
    for (let done = 0; done < times; done++) await page.keyboard.press(key);
  };
  await press(to.row > from.row ? 'ArrowDown' : 'ArrowUp', Math.abs(to.row - from.row));
  await press(to.col > from.col ? 'ArrowRight' : 'ArrowLeft', Math.abs(to.col - from.col));
  await page.keyboard.press('Enter');
}

/** Links the first open pair, and returns how many pairs are left. Others may go with it. */
export async function linkPair(page: Page, input: Input = 'mouse'): Promise<number> {
  const before = countPairs(await readBoard(page));
  for (const cell of await findPair(page)) await pick(page, cell, input);
  // Counted on the page, since a result may have replaced the grid.
  const gems = page.locator('[role=gridcell]:not([data-gem="0"], [data-gem^="-"])');
  await expect(gems.nth(2 * before - 2)).toHaveCount(0);
  return (await gems.count()) / 2;
}

/**
 * The first and the last pair are linked by real input. Between them, events are dispatched in the
 * page, which is ten times as fast. The keyboard has no such shortcut.
 */
export async function clearBoard(page: Page, input: Input = 'mouse'): Promise<void> {
  let left = await linkPair(page, input);
  while (left > 0) {
    if (left > 1 && input !== 'keyboard') left = await dispatchLinks(page);
    if (left > 0) left = await linkPair(page, input);
  }
}

/** Links pairs until one is left, or one is refused. Returns how many are left. */
async function dispatchLinks(page: Page): Promise<number> {
  const grid = await page.getByRole('grid').elementHandle();
  let [board, before] = [await readBoard(page), Infinity];
  while (grid && countPairs(board) > 1 && countPairs(board) < before) {
    before = countPairs(board);
    board = await grid.evaluate(tapAndRead, { ice: ICE, cells: findPairs(board, 1)[0] ?? [] });
  }
  return countPairs(board);
}
