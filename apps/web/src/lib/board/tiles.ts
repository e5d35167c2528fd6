import {
  attackOf,
  FLASH,
  fuseOf,
  gemOf,
  ICE,
  KEY,
  LANTERN,
  LOCK,
  markOf,
  ROCK,
  SOLDIER,
  VEIL,
  type Attack,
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

const KINDS = new Map<Tile, Kind>([
  [ICE, 'ice'],
  [VEIL, 'veil'],
  [LANTERN, 'lantern'],
  [FLASH, 'flash'],
  [LOCK, 'lock'],
  [KEY, 'key'],
  [SOLDIER, 'soldier'],
]);

type Kind = 'ice' | 'veil' | 'lantern' | 'flash' | 'fuse' | 'lock' | 'key' | 'soldier';

/** Which special tile this is, if any. */
export const kindOf = (tile: Tile): Kind | undefined =>
  fuseOf(tile) ? 'fuse' : KINDS.get(markOf(tile) || tile);

export function tileName(tile: Tile, rules?: Rules): string {
  const attack = attackOf(rules, tile);
  if (attack) return t.board.attacks[attack];
  const name = t.gems.names[gemOf(tile) - 1] ?? (tile === ROCK ? t.board.rock : t.board.empty);
  const kind = kindOf(tile);
  const special = kind && t.board[kind];
  return typeof special === 'function' ? special(name, fuseOf(tile)) : (special ?? name);
}
