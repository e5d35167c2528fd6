import { CAIRO } from './families/cairo.ts';
import { DUNHUANG } from './families/dunhuang.ts';
import { ISFAHAN } from './families/isfahan.ts';
import { PETRA } from './families/petra.ts';
import { SAMARKAND } from './families/samarkand.ts';
import { XIAN } from './families/xian.ts';
import { dataUrl, fill, group, linearGradient, stroke } from './shapes.ts';
import { jewel } from './stone.ts';

const slab = (top: number, height: number, inset: number, paint: string) =>
  `<rect x='${inset - 49}' y='${top + inset}' width='${98 - 2 * inset}' height='${height - 2 * inset}' rx='${14 - inset}' fill='${paint}'/>`;

/** An ivory tile with a bevelled edge, on a sandstone base that gives it thickness. */
const TILE_FACE = [
  linearGradient('edge', '#fff', '#fbf0d4', '#dcbf88'),
  linearGradient('face', '#fffaea', '#f8ecd0', '#eed9ab'),
  slab(-49.5, 99.5, 0, '#6b4520'),
  slab(-49.5, 99, 1, '#c2934e'),
  slab(-49.5, 93, 1, 'url(#edge)'),
  slab(-49.5, 93, 4, 'url(#face)'),
].join('');

const BOULDER = 'M-45-12-35-36-9-46 23-43 42-25 47 10 42 36 20 46-24 46-44 33-47 12Z';

/** Matt, cracked and with no tile beneath it, so nobody takes it for a gem. */
const ROCK = [
  linearGradient('rock', '#a89c92', '#82767a', '#5c5262'),
  stroke(BOULDER, '#221b28', 5),
  fill(BOULDER, 'url(#rock)'),
  fill('M-45-12-35-36-9-46 23-43 31-27 12-13-17-15-31-3Z', '#cfc4b6', 0.75),
  fill('M23-43 42-25 47 10 42 36 20 46 24 20 33 2 31-27Z', '#2c2533', 0.4),
  fill('M-47 12-30 25-2 29 24 20 42 36 20 46-24 46-44 33Z', '#2c2533', 0.45),
  stroke('M-40-15-32-33-8-42 19-40M-2-8-8 4 2 13M-28 0-16-11', '#e0d6c8', 1.6, 0.55),
  stroke('M2-45-3-30 5-22-4-9-11 4-1 14-3 29M-11 4-24 9M5-22 16-25M46 6 33 2 26 8', '#2a2230', 2.4),
  stroke('M-22-29h3M15 3h2M-33 13h1M11 36h3M19-34h1M-18 36h1', '#332b38', 3.5, 0.5),
].join('');

/** In gem order. Each has its own silhouette, so that colour is never the only clue. */
const DESIGNS = [...XIAN, ...DUNHUANG, ...SAMARKAND, ...ISFAHAN, ...PETRA, ...CAIRO];

function drawGem(gem: number): string {
  const design = DESIGNS[gem - 1];
  if (!design) throw new RangeError(`There is no gem ${gem}: gems are 1 to ${DESIGNS.length}`);
  return jewel(design);
}

function cached(draw: (key: number) => string): (key: number) => string {
  const images = new Map<number, string>();
  return (key) => {
    const image = images.get(key) ?? dataUrl(draw(key));
    images.set(key, image);
    return image;
  };
}

/** An image URL of a whole square tile: a gem, 1 to 35, on the common face, or a rock for -1. */
export const tileImage = cached((tile) =>
  tile === -1 ? ROCK : TILE_FACE + group('translate(0 -3.5) scale(.95)', drawGem(tile)),
);

/** An image URL of a gem alone, on a transparent square. */
export const gemImage = cached(drawGem);

/** An image URL of a tile with no gem. */
export const faceImage = dataUrl(TILE_FACE);
