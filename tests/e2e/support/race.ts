import { expect, type Page } from '@playwright/test';
import { button, field } from './accounts.ts';

export const seats = (page: Page) => page.getByRole('list', { name: 'Seats' });
export const result = (page: Page) => page.getByRole('dialog', { name: 'Result' });
export const progressOf = (page: Page, name: string) => page.getByRole('progressbar', { name });

export async function nameOf(page: Page): Promise<string> {
  const label = await page.getByRole('link', { name: /^My account/ }).getAttribute('aria-label');
  return String(label).replace('My account: ', '');
}

/** Unfolds the rules that are not presets. */
async function customise(page: Page) {
  const summary = page.getByText('Customise');
  if ((await summary.locator('..').getAttribute('open')) === null) await summary.click();
}

/** The host picks a rule, and the room takes it. */
export async function choose(page: Page, rule: string, option: string) {
  await customise(page);
  const radio = page
    .getByRole('group', { name: rule, exact: true })
    .getByRole('radio', { name: option });
  await radio.click();
  await expect(radio.locator('..')).toHaveClass(/chosen/);
}

/** Opens a room with a small board from the race page, and gives its invite link. */
export async function createRoom(page: Page, origin = ''): Promise<string> {
  await page.goto(`${origin}/race`);
  await button(page, 'Create room').click();
  await choose(page, 'Board', '6×8');
  return field(page, 'Invite link').inputValue();
}

/** Everyone presses Ready once all are seated. */
export async function pressReady(...pages: Page[]) {
  for (const page of pages) await expect(button(page, 'Ready')).toBeVisible();
  for (const page of pages) await button(page, 'Ready').click();
}

export async function expectBoards(...pages: Page[]) {
  for (const page of pages) await expect(page.getByRole('grid').first()).toBeVisible();
}

export async function resign(page: Page) {
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
}
