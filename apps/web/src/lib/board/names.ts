import { ROCK, type Tile } from '@raiders/engine';
import { GEM_NAMES } from '$lib/gems/names.ts';
import { i18n } from '$lib/i18n/index.svelte.ts';

export const tileName = (tile: Tile): string =>
  GEM_NAMES[i18n.language][tile - 1] ?? (tile === ROCK ? i18n.t.board.rock : i18n.t.board.empty);
