import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

export async function expectAccessible(page: Page) {
  // A page in play can change between axe's look and the screenshot. A real fault stays.
  await expect.poll(() => findBarriers(page)).toEqual([]);
}

/**
 * What axe finds, and any text that is too faint. axe reads colours from styles, so it passes no
 * verdict on text over a gradient or a picture, as nearly all of the game's is. That text is
 * measured against the pixels behind it.
 */
export async function findBarriers(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations, screens } = await page.evaluate(runAxe);
  const scrolled = await page.evaluate(() => scrollY);
  const found = new Set(violations);
  // A screen at a time, since a picture of the whole page would resize it.
  for (const top of screens) {
    await page.evaluate((top) => scrollTo({ top, behavior: 'instant' }), top);
    for (const text of await findFaintTextInView(page)) found.add(text);
  }
  await page.evaluate((top) => scrollTo({ top, behavior: 'instant' }), scrolled);
  return [...found];
}

async function findFaintTextInView(page: Page): Promise<string[]> {
  const behind = await screenshotWith(page, paintText('*', 'transparent'));
  if ((await page.evaluate(findFaintText, { behind })).length === 0) return [];
  // Text that is covered or scrolled out of its box is not faint. A second picture shows which is.
  const marked = await screenshotWith(
    page,
    paintText('*', 'transparent') + paintText('[data-faint]', 'magenta'),
  );
  return page.evaluate(findFaintText, { behind, marked });
}

const paintText = (selector: string, colour: string) =>
  `${selector} { -webkit-text-fill-color: ${colour} } text:is(${selector}) { fill: ${colour} !important }`;

async function screenshotWith(page: Page, css: string): Promise<string> {
  // The content security policy refuses a style element, but not an adopted sheet.
  await page.evaluate((css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets.push(sheet);
  }, css);
  const picture = await page.screenshot({ scale: 'css', type: 'jpeg', quality: 90 });
  await page.evaluate(() => void document.adoptedStyleSheets.pop());
  return picture.toString('base64');
}

/**
 * Runs in the page. It leaves the elements of undecided contrast in `window.undecided`, and gives
 * the scroll positions that bring them into view.
 */
async function runAxe() {
  // Text that is still fading in has too little contrast.
  for (const animation of document.getAnimations())
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  // Describing what has passed would take most of the time.
  const options = { resultTypes: ['violations', 'incomplete'], elementRef: true };
  const { violations, incomplete } = await window.axe.run(options);
  const contrast = incomplete.find(({ id }) => id === 'color-contrast');
  window.undecided = contrast?.nodes.map(({ element }) => element) ?? [];
  const screens = window.undecided.map((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    const isInView = top >= 0 && bottom <= innerHeight;
    return scrollY + (isInView ? 0 : Math.floor(top / innerHeight) * innerHeight);
  });
  return {
    violations: violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    screens: [...new Set(screens)],
  };
}

/** Runs in the page. Holds each undecided text to WCAG's ratio on three quarters of its ground. */
async function findFaintText({ behind, marked }: { behind: string; marked?: string }) {
  const { Color, flattenColors, getContrast } = window.axe.commons.color;
  async function decode(base64: string) {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const canvas = new OffscreenCanvas(image.width, image.height);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    context.drawImage(image, 0, 0);
    return ({ x, y, width, height }: DOMRect) => context.getImageData(x, y, width, height).data;
  }
  const [pixelsBehind, pixelsMarked] = [await decode(behind), marked && (await decode(marked))];

  return window.undecided.flatMap((element) => {
    const style = getComputedStyle(element);
    // The logo's letters are cut out of their own background.
    if (style.backgroundClip === 'text' || !element.isConnected) return [];
    const ink = new Color().parseString(element instanceof SVGElement ? style.fill : style.color);
    for (let above = element; above; above = above.parentElement)
      ink.alpha *= Number(getComputedStyle(above).opacity);

    const ratios = [];
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !/[\p{L}\p{N}]/u.test(node.data)) continue;
      const range = new Range();
      range.selectNode(node);
      for (const box of range.getClientRects()) {
        const isInView = box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
        if (!isInView || box.width < 1 || box.height < 1) continue;
        const [ground, letters] = [pixelsBehind(box), pixelsMarked && pixelsMarked(box)];
        // Every seventh pixel is plenty.
        for (let at = 0; at < ground.length; at += 4 * 7) {
          const change = (channel) => Math.abs(letters[at + channel] - ground[at + channel]);
          if (letters && change(0) + change(1) + change(2) < 80 * ink.alpha) continue;
          const colour = new Color(...ground.subarray(at, at + 3));
          ratios.push(getContrast(colour, flattenColors(ink, colour)));
        }
      }
    }
    const ratio = ratios.sort((a, b) => a - b)[ratios.length >> 2];
    const isLarge = parseFloat(style.fontSize) >= (Number(style.fontWeight) >= 700 ? 18.66 : 24);
    const isFaint = element.toggleAttribute('data-faint', ratio < (isLarge ? 3 : 4.5));
    return isFaint ? [`contrast of ${ratio.toFixed(1)}: ${element.textContent.trim()}`] : [];
  });
}
