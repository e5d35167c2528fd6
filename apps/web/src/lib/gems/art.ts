import { CAIRO } from './families/cairo.ts';
import { DUNHUANG } from './families/dunhuang.ts';
import { ISFAHAN } from './families/isfahan.ts';
import { PETRA } from './families/petra.ts';
import { SAMARKAND } from './families/samarkand.ts';
import { XIAN } from './families/xian.ts';
import { jewel } from './stone.ts';
import { dataUrl, group } from './svg.ts';
import { ROCK, TILE_FACE } from './tile.ts';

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
