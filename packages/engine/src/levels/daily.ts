import type { ShiftRule } from '../types.ts';

export interface DailyDesign {
  /** How many of the gems appear. Few enough that dead ends seldom decide a place. */
  readonly kinds: number;
  readonly shift: ShiftRule;
  readonly shape: string;
}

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
    kinds: 16,
    shift: 'still',
    shape: `
      . . 1 1 1 . . 1 1 1 . .
      . 1 1 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      . 1 1 1 1 1 1 1 1 1 1 .
      . . 1 1 1 1 1 1 1 1 . .
      . . . 1 1 1 1 1 1 . . .
      . . . . 1 1 1 1 . . . .
      . . . . . 1 1 . . . . .`,
  },
  diamond: {
    kinds: 16,
    shift: 'still',
    shape: `
      . . . 1 1 1 1 1 1 1 1 . . .
      . . 1 1 1 1 1 1 1 1 1 1 . .
      . 1 1 1 1 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      . 1 1 1 1 1 1 1 1 1 1 1 1 .
      . . 1 1 1 1 1 1 1 1 1 1 . .
      . . . 1 1 1 1 1 1 1 1 . . .
      . . . . 1 1 1 1 1 1 . . . .
      . . . . . 1 1 1 1 . . . . .
      . . . . . . 1 1 . . . . . .`,
  },
  crown: {
    kinds: 8,
    shift: 'down',
    shape: `
      1 . . . . 1 1 . . . . 1
      1 . . . . 1 1 . . . . 1
      1 1 . . 1 1 1 1 . . 1 1
      1 1 . . 1 1 1 1 . . 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1`,
  },
  butterfly: {
    kinds: 16,
    shift: 'part-horizontally',
    shape: `
      1 1 1 . . . . . . 1 1 1
      1 1 1 1 . . . . 1 1 1 1
      1 1 1 1 1 . . 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 . . . . 1 1 1 1
      1 1 1 1 1 . . 1 1 1 1 1
      1 1 1 1 1 . . 1 1 1 1 1
      1 1 1 . . . . . . 1 1 1`,
  },
  lantern: {
    kinds: 9,
    shift: 'close-vertically',
    shape: `
      . . . . 1 1 1 1 . . . .
      . . 1 1 1 1 1 1 1 1 . .
      . 1 1 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      . 1 1 1 1 1 1 1 1 1 1 .
      . . 1 1 1 1 1 1 1 1 . .
      . . . . 1 1 1 1 . . . .`,
  },
};
