import type { Page } from '@playwright/test';

export const SMALL = 32;

/**
 * All pairs of these pictures, the most alike first. Each is drawn small and grey, over `face` if
 * there is one. A difference is the RMS of their pixels', out of 255.
 */
export async function closestPairs(page: Page, pictures: readonly string[], face?: string) {
  const tiles = await page.evaluate(
    ({ pictures, face, size }) =>
      Promise.all(
        pictures.map(async (picture) => {
          const canvas = new OffscreenCanvas(size, size).getContext('2d');
          if (!canvas) throw new Error('Chromium gave no canvas');
          canvas.filter = 'grayscale(1)';
          for (const src of face ? [face, picture] : [picture]) {
            const image = Object.assign(new Image(), { src });
            await image.decode();
            canvas.drawImage(image, 0, 0, size, size);
          }
          return [...canvas.getImageData(0, 0, size, size).data].filter((_, i) => i % 4 === 0);
        }),
      ),
    { pictures, face, size: SMALL },
  );
  const differenceOf = (a: number[], b: number[]) =>
    Math.sqrt(a.reduce((sum, grey, i) => sum + (grey - (b[i] ?? 0)) ** 2, 0) / a.length);
  return tiles
    .flatMap((a, i) =>
      tiles.slice(0, i).map((b, j) => ({ pair: [j, i], difference: differenceOf(a, b) })),
    )
    .sort((a, b) => a.difference - b.difference);
}
