import { GEM_FAMILIES } from '../gems.ts';
import type { Level, Tile } from '../types.ts';

/** A level before its place on the route gives it a number. */
export type Design = Omit<Level, 'number'>;

/** The shape of a full board. */
export const rectangle = (rows: number, cols: number): string =>
  `${'1 '.repeat(cols)}\n`.repeat(rows);

/** The gems that these stages bring. */
export const families = (...stages: number[]): Tile[] =>
  stages.flatMap((stage) => GEM_FAMILIES[stage - 1] ?? []);
