import { ROCK, type Tile } from '@raiders/engine';
import { i18n } from '$lib/i18n/index.svelte.ts';

export const tileName = (tile: Tile): string =>
  i18n.t.gems.names[tile - 1] ?? (tile === ROCK ? i18n.t.board.rock : i18n.t.board.empty);
