import { expect, type Page } from '@playwright/test';
import { button } from './accounts.ts';
import { clearBoard } from './board.ts';
import { PHONE } from './fixtures.ts';

/** A phone that may keep the game. */
export const TRAVELLER = { ...PHONE, serviceWorkers: 'allow' } as const;

/** Waits until the device has the game's files and, last of all, the boards. */
export async function expectKept(page: Page): Promise<void> {
  const isKept = () =>
    Boolean(navigator.serviceWorker.controller && localStorage['offline.edition']);
  await expect.poll(() => page.evaluate(isKept), { timeout: 60_000 }).toBe(true);
}

/** Closes the game, and opens it again. */
export async function reopen(page: Page, url: string): Promise<void> {
  await page.goto('about:blank');
  await page.goto(url);
}

export async function startLevel(page: Page): Promise<void> {
  await button(page, 'Play').tap();
  await expect(page.getByRole('grid')).toBeVisible();
}

export async function clearLevel(page: Page): Promise<void> {
  await startLevel(page);
  await clearBoard(page, 'touch');
}
