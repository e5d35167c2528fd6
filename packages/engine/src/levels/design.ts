import type { Level } from '../types.ts';

/** A level before its place on the route gives it a number. */
export type Design = Omit<Level, 'number'>;

/** The shape of a full board. */
export const rectangle = (rows: number, cols: number): string =>
  `${'1 '.repeat(cols)}\n`.repeat(rows);
