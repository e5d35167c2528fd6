import type { ShiftRule } from '../types.ts';

export interface DailyDesign {
  /** How many of the gems appear. Few enough that dead ends seldom decide a place. */
  readonly kinds: number;
  readonly shift: ShiftRule;
  readonly shape: string;
}

/** Everybody gets the same board, so each is at most 10×10 and stands upright on any screen. */
export const DAILY_DESIGNS: Readonly<Record<string, DailyDesign>> = {
  coin: {
    kinds: 15,
    shift: 'still',
    shape: `
      . . 1 1 1 1 1 1 . .
      . 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 . . 1 1 1 1
      1 1 1 1 . . 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      . 1 1 1 1 1 1 1 1 .
      . . 1 1 1 1 1 1 . .`,
  },
  heart: {
    kinds: 14,
    shift: 'still',
    shape: `
      . 1 1 1 . . 1 1 1 .
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      . 1 1 1 1 1 1 1 1 .
      . 1 1 1 1 1 1 1 1 .
      . . 1 1 1 1 1 1 . .
      . . . 1 1 1 1 . . .
      . . . . 1 1 . . . .`,
  },
  diamond: {
    kinds: 13,
    shift: 'still',
    shape: `
      . . 1 1 1 1 1 1 . .
      . 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      . 1 1 1 1 1 1 1 1 .
      . . 1 1 1 1 1 1 . .
      . . 1 1 1 1 1 1 . .
      . . . 1 1 1 1 . . .
      . . . . 1 1 . . . .`,
  },
  crown: {
    kinds: 8,
    shift: 'down',
    shape: `
      1 . . . 1 1 . . . 1
      1 . . . 1 1 . . . 1
      1 1 . 1 1 1 1 . 1 1
      1 1 . 1 1 1 1 . 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1`,
  },
  butterfly: {
    kinds: 15,
    shift: 'part-horizontally',
    shape: `
      1 1 . . . . . . 1 1
      1 1 1 . . . . 1 1 1
      1 1 1 1 . . 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 . . . . 1 1 1
      1 1 1 1 . . 1 1 1 1
      1 1 1 1 . . 1 1 1 1
      1 1 1 . . . . 1 1 1`,
  },
  lantern: {
    kinds: 9,
    shift: 'close-vertically',
    shape: `
      . . . 1 1 1 1 . . .
      . . 1 1 1 1 1 1 . .
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      . . 1 1 1 1 1 1 . .
      . . . 1 1 1 1 . . .`,
  },
};
