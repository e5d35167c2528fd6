import { EMPTY, GEM_COUNT, gemOf, gemRange, ROCK, type Tile } from '@raiders/engine';
import { faceImage, gemImage, tileImage } from './gems/art.ts';

// Each tile's picture is a bitmap in a style rule, so a move changes only classes.
// Painting the SVGs themselves takes a slow phone several frames whenever many tiles change.

/** Enough for the largest tile on a screen of double density. */
const SIDE_PX = 192;
const DRAW_AFTER_MS = 1500;

/** The style element is in `app.html`, since Safari 15 cannot construct a stylesheet. */
const sheet = document.querySelector<HTMLStyleElement>('#faces')?.sheet;

/** References that keep the bitmaps decoded, so that a tile appears without a delay. */
const bitmaps: HTMLImageElement[] = [];
const shown = new Set<Tile>();
/**
 * The key for the ivory face under every gem. It is a separate layer, so that tall tiles can
 * stretch it.
 */
const FACE = EMPTY;
const PICTURED = [FACE, ...gemRange(1, GEM_COUNT), ROCK];
const waiting = [...PICTURED];

const svgOf = (tile: Tile) =>
  tile === FACE ? faceImage : tile === ROCK ? tileImage(tile) : gemImage(tile);

/** Adds a CSS rule for a tile's picture, which overrides any earlier rule for it. */
function show(tile: Tile, picture: string): void {
  const url = `url("${picture}")`;
  const layers = tile === ROCK ? `none, var(--rock, ${url})` : `${url}, var(--face)`;
  const rule =
    tile === FACE ? `:root { --face: ${url} }` : `.gem-${tile} { background-image: ${layers} }`;
  sheet?.insertRule(rule, sheet.cssRules.length);
  shown.add(tile);
}

/** Any of these tiles that has no bitmap yet is shown as an SVG, and goes to the head of the queue. */
export function ensurePictures(tiles: readonly Tile[]): void {
  const missing = [
    ...new Set(
      [FACE, ...tiles.map(gemOf)].filter((tile) => !shown.has(tile) && PICTURED.includes(tile)),
    ),
  ];
  if (missing.length === 0) return;
  setTimeout(drawAll);
  for (const tile of missing) show(tile, svgOf(tile));
  waiting.sort((a, b) => Number(missing.includes(b)) - Number(missing.includes(a)));
}

/** Resolves in a task of its own, to keep each task short. */
const load = (src: string) =>
  new Promise<HTMLImageElement>((resolve, reject) => {
    const image = Object.assign(new Image(), { src, onerror: reject });
    image.onload = () => setTimeout(resolve, 0, image);
  });

async function bitmapOf(svg: string): Promise<string> {
  const image = await load(svg);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: SIDE_PX,
    height: SIDE_PX,
  });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.drawImage(image, 0, 0, SIDE_PX, SIDE_PX);
  // A tile's corner is clear, unless the browser scrambles canvases against fingerprinting.
  const isFaithful = context?.getImageData(0, 0, 2, 2).data.every((channel) => channel === 0);
  const blob = isFaithful && (await new Promise<Blob | null>((done) => canvas.toBlob(done)));
  if (!blob) return svg;
  const bitmap = await load(URL.createObjectURL(blob));
  bitmaps.push(bitmap);
  return bitmap.src;
}

const requestedLooks = new Set<string>();

/**
 * Loads a tile face for the elements with this `data-face`. They stay ivory until it has loaded.
 */
export function loadLook(face: string | undefined): void {
  if (!face || requestedLooks.has(face)) return;
  requestedLooks.add(face);
  bitmapOf(`/looks/${face}.svg`).then(
    (picture) =>
      sheet?.insertRule(
        `[data-face="${face}"] { --face: url("${picture}") }`,
        sheet.cssRules.length,
      ),
    () => requestedLooks.delete(face),
  );
}

let hasBegun = false;

async function drawAll(): Promise<void> {
  if (hasBegun) return;
  hasBegun = true;
  while (waiting.length > 0) {
    const tile = waiting.shift() as Tile;
    const svg = svgOf(tile);
    show(tile, await bitmapOf(svg).catch(() => svg));
    await new Promise((resolve) => setTimeout(resolve));
  }
}

// The bitmaps are usually ready before any board is shown. The delay lets the first page draw first.
setTimeout(drawAll, DRAW_AFTER_MS);
