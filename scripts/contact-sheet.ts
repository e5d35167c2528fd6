// Renders every gem in colour and greyscale, large and at 32 px, and lists the closest pairs.
import { chromium } from '@playwright/test';
import { tileImage } from '../apps/web/src/lib/gems/art.ts';
import gems from '../apps/web/src/lib/i18n/en/gems.ts';
import { findChromium } from '../tests/support/programs.ts';

const SMALL = 32;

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

/** Runs in the browser: the grey level, 0 to 255, of each pixel of each tile. */
function greyPixels({ count, size }: { count: number; size: number }): number[][] {
  return [...document.images].slice(0, count).map((image) => {
    const canvas = new OffscreenCanvas(size, size).getContext('2d');
    if (!canvas) throw new Error('Chromium gave no canvas');
    canvas.filter = 'grayscale(1)';
    canvas.drawImage(image, 0, 0, size, size);
    return [...canvas.getImageData(0, 0, size, size).data].filter((_, i) => i % 4 === 0);
  });
}

const difference = (a: number[], b: number[]) =>
  Math.sqrt(a.reduce((sum, grey, i) => sum + (grey - (b[i] ?? 0)) ** 2, 0) / a.length);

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

  const tiles = await page.evaluate(greyPixels, { count: images.length, size: SMALL });
  const pairs = tiles
    .flatMap((a, i) =>
      tiles
        .slice(0, i)
        .map((b, j) => ({ pair: `${names[j]} / ${names[i]}`, rms: difference(a, b) })),
    )
    .sort((a, b) => a.rms - b.rms);
  console.log(`Closest pairs in greyscale at ${SMALL} px (RMS difference, of 255):`);
  for (const { pair, rms } of pairs.slice(0, 10)) console.log(`${rms.toFixed(1)}  ${pair}`);
} finally {
  await browser.close();
}
