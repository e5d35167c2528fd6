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
  type Attack,
  type Hazard,
  type Prop,
  type Rules,
  type Tile,
} from '@raiders/engine';
import type { Asset } from '$app/types';
import { t } from '$lib/kit/i18n.svelte.ts';

/**
 * SvelteKit's list of static files also allows any string. Removing that makes a missing picture a
 * type error.
 */
type Listed<File> = File extends unknown ? (string extends File ? never : File) : never;

export const propArt = (prop: Prop | Attack): Listed<Asset> => `/art/${prop}.svg`;

/** Which of the expedition's tiles this is, if any. */
export function kindOf(tile: Tile): Hazard | 'key' | undefined {
  const mark = markOf(tile);
  if (mark) return mark === ICE ? 'ice' : mark === VEIL ? 'veil' : 'fuse';
  return tile === LOCK ? 'lock' : tile === KEY ? 'key' : undefined;
}

export function tileName(tile: Tile, rules?: Rules): string {
  const attack = attackOf(rules, tile);
  if (attack) return t.board.attacks[attack];
  const name = t.gems.names[gemOf(tile) - 1] ?? (tile === ROCK ? t.board.rock : t.board.empty);
  const kind = kindOf(tile);
  if (kind === 'ice' || kind === 'fuse') return t.board[kind](name, fuseOf(tile));
  return kind ? t.board[kind] : name;
}
