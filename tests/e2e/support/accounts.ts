import { expect, type Page } from '@playwright/test';
import { PASSWORD } from '../../support/player.ts';

export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

/** Fills in and sends the sign-in or sign-up form that is on screen. */
export async function sendCredentials(page: Page, name: string, password = PASSWORD) {
  await field(page, 'Name').fill(name);
  await field(page, 'Password').fill(password);
  await page.keyboard.press('Enter');
}

export const expectSignedIn = (page: Page, name: string) =>
  expect(link(page, `My account: ${name}`)).toBeVisible();

/** Gives the page an account without going through the form. */
export async function signUpQuietly(page: Page, name: string) {
  const answer = await page.request.post('/api/accounts', { data: { name, password: PASSWORD } });
  await expect(answer).toBeOK();
  return (await answer.json()) as { recoveryCode: string };
}
