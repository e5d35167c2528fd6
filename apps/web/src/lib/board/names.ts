import {
  attackOf,
  fuseOf,
  gemOf,
  ICE,
  KEY,
  LOCK,
  markOf,
  ROCK,
  VEIL,
  type Hazard,
  type Rules,
  type Tile,
} from '@raiders/engine';
import { i18n } from '$lib/i18n/index.svelte.ts';

/** Which of the expedition's tiles this is, if any. */
export function kindOf(tile: Tile): Hazard | 'key' | undefined {
  const mark = markOf(tile);
  if (mark) return mark === ICE ? 'ice' : mark === VEIL ? 'veil' : 'fuse';
  return tile === LOCK ? 'lock' : tile === KEY ? 'key' : undefined;
}

export function tileName(tile: Tile, rules?: Rules): string {
  const { board, gems } = i18n.t;
  const attack = attackOf(rules, tile);
  if (attack) return board.attacks[attack];
  const name = gems.names[gemOf(tile) - 1] ?? (tile === ROCK ? board.rock : board.empty);
  const kind = kindOf(tile);
  if (kind === 'ice' || kind === 'fuse') return board[kind](name, fuseOf(tile));
  return kind ? board[kind] : name;
}
