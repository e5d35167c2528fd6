// Renders every gem in colour and greyscale, large and at 32 px, and lists the closest pairs.
import { chromium } from '@playwright/test';
import { tileImage } from '../apps/web/src/lib/board/gems/art.ts';
import gems from '../apps/web/src/lib/words/en/gems.ts';
import { closestPairs, SMALL } from '../tests/e2e/support/greyscale.ts';
import { findChromium } from '../tests/support/programs.ts';

const names = [...gems.names, 'Rock'];
const images = [...gems.names.map((_, i) => tileImage(i + 1)), tileImage(-1)];

const grid = (size: number, columns: number) =>
  `<div style="display:grid;gap:2px;grid-template-columns:repeat(${columns},${size}px)">
    ${images.map((image) => `<img width="${size}" height="${size}" src="${image}">`).join('')}
  </div>`;

const panel = (filter: string) =>
  `<div style="display:grid;gap:14px;justify-items:center;filter:${filter}">
    ${grid(88, 6)}${grid(SMALL, 12)}
  </div>`;

const sheet = `<main style="display:inline-flex;gap:24px;padding:16px;background:#1b1440">
  ${panel('none')}${panel('grayscale(1)')}
</main>`;

const [output] = process.argv.slice(2);
if (!output?.endsWith('.png')) {
  console.error('Usage: tsx scripts/contact-sheet.ts <output.png>');
  process.exit(2);
}

const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage();
  await page.setContent(sheet);
  await page.locator('main').screenshot({ path: output });

  const pairs = await closestPairs(page, images);
  console.log(`Closest pairs in greyscale at ${SMALL} px (RMS difference, of 255):`);
  for (const { pair, difference } of pairs.slice(0, 10))
    console.log(`${difference.toFixed(1)}  ${pair.map((index) => names[index]).join(' / ')}`);
} finally {
  await browser.close();
}
