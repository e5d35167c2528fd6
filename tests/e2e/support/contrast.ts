// axe works contrast out from styles. It gives no verdict on text over a gradient, and overlooks the
// scenery behind a page, so it misses nearly all of the game's text. This measures real pixels.
import type { Page } from '@playwright/test';

/** Screens overlap, so that text under a fixed bar in one is in the open in the next. */
const SCROLL_STEP = 0.7;

/** Describes each text that nowhere reaches WCAG's contrast on three quarters of its ground. */
export async function findFaintText(page: Page): Promise<string[]> {
  const { scrolled, height, screen } = await page.evaluate(collectText);
  const scroll = (top: number) => page.evaluate(scrollToText, top);
  await measureScreen(page);
  // A screen at a time, since a picture of the whole page would resize it.
  for (let top = 0; height > screen && top < height; top += SCROLL_STEP * screen)
    if (top !== scrolled && (await scroll(top))) await measureScreen(page);
  await scroll(scrolled);
  return page.evaluate(() => [...window.unproven.values()].filter(Boolean));
}

async function measureScreen(page: Page): Promise<void> {
  const hidden = paintText('*', 'transparent');
  const behind = await screenshotWith(page, hidden);
  if (!(await page.evaluate(measure, { behind }))) return;
  // Text that is covered or scrolled out of its box is not faint. A second picture shows which is.
  const marked = await screenshotWith(page, hidden + paintText('[data-faint]', 'magenta'));
  await page.evaluate(measure, { behind, marked });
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

// The rest runs in the page. `window.unproven` maps each text node that has not yet been seen to be
// legible to its description, once it has been seen to be faint.

function collectText() {
  const root = [...document.querySelectorAll(':modal')].at(-1) ?? document.body;
  const isExempt = (element: Element) =>
    !element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) ||
    element.closest('.sr-only, :disabled, label:has(:disabled), option') ||
    // The logo's letters are cut out of their own background.
    getComputedStyle(element).backgroundClip === 'text';
  const texts = [...root.querySelectorAll('*')]
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node instanceof Text && /[\p{L}\p{N}]/u.test(node.data))
    .filter((node) => !isExempt(node.parentElement));
  window.unproven = new Map(texts.map((node) => [node, null]));
  const height = root === document.body ? document.documentElement.scrollHeight : innerHeight;
  return { scrolled: scrollY, height, screen: innerHeight };
}

/** Returns whether there is anything left to measure there. */
function scrollToText(top: number): boolean {
  scrollTo({ top, behavior: 'instant' });
  return [...window.unproven.keys()].some(({ parentElement }) => {
    const box = parentElement?.getBoundingClientRect();
    return box && box.bottom > 0 && box.top < innerHeight;
  });
}

/** Returns whether any text in view seems faint. Only with `marked` is that recorded. */
async function measure({ behind, marked }: { behind: string; marked?: string }) {
  const { Color, flattenColors, getContrast } = window.axe.commons.color;
  async function decode(base64: string) {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const canvas = new OffscreenCanvas(image.width, image.height);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    context.drawImage(image, 0, 0);
    return ({ x, y, width, height }: DOMRect) => context.getImageData(x, y, width, height).data;
  }
  const [pixelsBehind, pixelsMarked] = [await decode(behind), marked && (await decode(marked))];

  let seemsFaint = false;
  for (const node of window.unproven.keys()) {
    if (!node.isConnected) continue;
    const element = node.parentElement;
    const style = getComputedStyle(element);
    const ink = new Color().parseString(element instanceof SVGElement ? style.fill : style.color);
    for (let above = element; above; above = above.parentElement)
      ink.alpha *= Number(getComputedStyle(above).opacity);

    const ratios = [];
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
    if (ratios.length === 0) continue;

    const ratio = ratios.sort((a, b) => a - b)[ratios.length >> 2];
    const isLarge = parseFloat(style.fontSize) >= (Number(style.fontWeight) >= 700 ? 18.66 : 24);
    const isFaint = element.toggleAttribute('data-faint', ratio < (isLarge ? 3 : 4.5));
    seemsFaint ||= isFaint;
    if (!isFaint) window.unproven.delete(node);
    else if (marked) window.unproven.set(node, `contrast of ${ratio.toFixed(1)}: ${node.data}`);
  }
  return seemsFaint;
}
