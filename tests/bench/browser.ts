import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../support/programs.ts';
import { defer } from './cleanup.ts';

/** A first visit from an upright phone, with the browser's own controls for it. */
export async function openPhone() {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    handleSIGINT: false,
    handleSIGTERM: false,
  });
  defer(() => browser.close());
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    locale: 'en',
  });
  const page: Page = await context.newPage();
  return { browser, page, devtools: await context.newCDPSession(page) };
}
