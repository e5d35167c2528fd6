import { attackOf, ROCK, type Rules, type Tile } from '@raiders/engine';
import { i18n } from '$lib/i18n/index.svelte.ts';

export function tileName(tile: Tile, rules?: Rules): string {
  const { board, gems } = i18n.t;
  const attack = attackOf(rules, tile);
  if (attack) return board.attacks[attack];
  return gems.names[tile - 1] ?? (tile === ROCK ? board.rock : board.empty);
}
