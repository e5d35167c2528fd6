import type { Tile } from './types.ts';

export const GEM_COUNT = 35;

/** The gems numbered `first` to `last`. */
export function gemRange(first: Tile, last: Tile): Tile[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** One family for each city. */
export const GEM_FAMILIES: readonly (readonly Tile[])[] = [1, 7, 13, 19, 25, 31].map((first) =>
  gemRange(first, Math.min(first + 5, GEM_COUNT)),
);
