import { defineConfig } from '@playwright/test';
import { findChromium } from './tests/support/programs.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  // One more than two cores can keep busy, since many tests wait on a countdown.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    locale: 'en-US',
    // Drawn without a graphics card, so tests that are not about motion go without it.
    viewport: { width: 1024, height: 640 },
    contextOptions: { reducedMotion: 'reduce' },
    // It would fetch the whole game for every test. Those about it allow it.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium() },
  },
});
