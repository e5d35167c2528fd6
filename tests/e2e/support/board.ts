import { expect, type Locator, type Page } from '@playwright/test';
import { countPairs, findPairs, ICE, pointOf, type Board, type Pair } from '@raiders/engine';

/** `touch` needs a context with `hasTouch`. */
export type Input = 'mouse' | 'touch' | 'keyboard';

const cellsOf = (page: Page) => page.getByRole('grid').getByRole('gridcell');

export const cellOf = (page: Page, cell: number): Locator => cellsOf(page).nth(cell);

/** The board as displayed. The link rule is the same either way up, so the engine can read it. */
export function readBoard(page: Page): Promise<Board> {
  return page.getByRole('grid').evaluate((grid, ice) => {
    const rows = grid.querySelectorAll('[role=row]').length;
    const cells = [...grid.querySelectorAll('[role=gridcell]')].map(
      (cell) =>
        Number(cell.getAttribute('data-gem')) +
        (cell.getAttribute('data-kind') === 'ice' ? ice : 0),
    );
    return { rows, cols: cells.length / rows, cells };
  }, ICE);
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

/** Links the first open pair, and returns how many pairs are left. */
export async function linkPair(page: Page, input: Input = 'mouse'): Promise<number> {
  const left = countPairs(await readBoard(page)) - 1;
  for (const cell of await findPair(page)) await pick(page, cell, input);
  // Counted on the page, since a result may have replaced the grid.
  await expect(page.locator('[role=gridcell]:not([data-gem="0"], [data-gem^="-"])')).toHaveCount(
    2 * left,
  );
  return left;
}

export async function clearBoard(page: Page, input: Input = 'mouse'): Promise<void> {
  while ((await linkPair(page, input)) > 0);
}
