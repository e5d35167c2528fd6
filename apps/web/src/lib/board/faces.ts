import { EMPTY, type Tile } from '@raiders/engine';
import { tileImage } from '$lib/gems/art.ts';

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
const known = new Set<Tile>([EMPTY]);

/** Gives each tile's picture a style rule, so that a move changes only `data-gem` attributes. */
export function loadFaces(tiles: readonly Tile[]): void {
  for (const tile of tiles) {
    if (known.has(tile)) continue;
    known.add(tile);
    sheet.insertRule(`.cell[data-gem="${tile}"] { background-image: url("${tileImage(tile)}") }`);
  }
}
