import { gemRange } from '../gems.ts';
import type { Level } from '../types.ts';
import { families } from './design.ts';

export const SAMARKAND: readonly Level[] = [
  {
    number: 11,
    gems: gemRange(11, 18),
    shifts: ['down'],
    timeLimitMs: 150_000,
    stars: [11_200, 15_600],
    shape: `
      . . . 1 1 1 1 . . .
      . . 1 1 1 1 1 1 . .
      . 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1`,
  },
  {
    number: 12,
    gems: families(2, 3),
    shifts: ['down'],
    timeLimitMs: 170_000,
    stars: [10_400, 15_300],
    shape: `
      . . . . 1 1 . . . .
      . . 1 1 1 1 1 1 . .
      . 1 1 1 1 1 1 1 1 .
      . 1 1 1 1 1 1 1 1 .
      . 1 1 1 1 1 1 1 1 .
      . 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1`,
  },
  {
    number: 13,
    gems: families(1, 3),
    shifts: ['up'],
    timeLimitMs: 180_000,
    stars: [12_900, 18_700],
    shape: `
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 . 1 1 1 1 . 1 1 1
      1 1 1 . 1 1 1 1 . 1 1 1
      . 1 . . . 1 1 . . . 1 .`,
  },
  {
    number: 14,
    gems: gemRange(5, 18),
    shifts: ['down'],
    timeLimitMs: 180_000,
    stars: [12_200, 17_800],
    shape: `
      1 . . . . . . . . . . 1
      1 . . . 1 1 1 1 . . . 1
      1 . . . 1 1 1 1 . . . 1
      1 . 1 1 1 1 1 1 1 1 . 1
      1 . 1 1 1 1 1 1 1 1 . 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1`,
  },
  {
    number: 15,
    gems: families(1, 2, 3),
    shifts: ['up'],
    timeLimitMs: 240_000,
    stars: [13_700, 18_700],
    shape: `
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 . 1 1 . 1 1 1 1
      1 1 1 . . 1 1 . . 1 1 1
      1 1 . . . . . . . . 1 1
      1 . . . . . . . . . . 1`,
  },
];
