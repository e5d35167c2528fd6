import { GEM_FAMILIES } from '../gems.ts';
import type { Tile } from '../types.ts';

/** The shape of a full board. */
export const rectangle = (rows: number, cols: number): string =>
  `${'1 '.repeat(cols)}\n`.repeat(rows);

/** The gems that these stages bring. */
export const families = (...stages: number[]): Tile[] =>
  stages.flatMap((stage) => GEM_FAMILIES[stage - 1] ?? []);
