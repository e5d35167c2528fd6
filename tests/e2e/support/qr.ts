import type { Page } from '@playwright/test';
import jsQR from 'jsqr';

/** Reads the QR code on screen, as a camera would. */
export async function scan(page: Page) {
  const png = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const { data, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(image, 0, 0);
      return { data: context.getImageData(0, 0, width, height).data, width, height };
    },
    [...png],
  );
  return jsQR(data, width, height, { inversionAttempts: 'dontInvert' })?.data;
}
