import { gemRange } from '../gems.ts';
import type { Level } from '../types.ts';
import { families } from './design.ts';

export const DUNHUANG: readonly Level[] = [
  {
    number: 6,
    gems: gemRange(5, 12),
    shifts: ['still'],
    timeLimitMs: 150_000,
    stars: [7700, 14_300],
    shape: `
      . . 1 1 . . . . . .
      . 1 1 1 1 . . . 1 .
      1 1 1 1 1 1 . 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1`,
  },
  {
    number: 7,
    gems: gemRange(3, 12),
    shifts: ['still'],
    timeLimitMs: 150_000,
    stars: [7600, 13_900],
    shape: `
      1 . . . . . . . . 1
      1 1 . . . . . . 1 1
      1 1 . . . . . . 1 1
      1 1 1 . . . . 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      . 1 1 1 1 1 1 1 1 .
      . . . 1 1 1 1 . . .`,
  },
  {
    number: 8,
    gems: gemRange(2, 12),
    shifts: ['still'],
    timeLimitMs: 160_000,
    stars: [7800, 14_200],
    shape: `
      1 1 . . 1 1 . . 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 . . 1 1 1 1
      1 1 1 . . . . 1 1 1
      1 1 1 . . . . 1 1 1
      1 1 1 . . . . 1 1 1`,
  },
  {
    number: 9,
    gems: families(1, 2),
    shifts: ['still'],
    timeLimitMs: 170_000,
    stars: [8500, 15_500],
    shape: `
      . . . . . . . . . 1 1 .
      . . 1 1 . 1 1 . . 1 1 1
      . 1 1 1 1 1 1 1 . 1 1 .
      1 1 1 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1 . .
      . 1 1 . . . . 1 1 . . .
      . 1 1 . . . . 1 1 . . .`,
  },
  {
    number: 10,
    gems: families(1, 2),
    shifts: ['still'],
    timeLimitMs: 170_000,
    stars: [9500, 17_100],
    shape: `
      . . . . . 1 1 . . . . .
      . . . 1 1 1 1 1 1 . . .
      . . . . 1 1 1 1 . . . .
      . . 1 1 1 1 1 1 1 1 . .
      . . . 1 1 1 1 1 1 . . .
      . 1 1 1 1 1 1 1 1 1 1 .
      . . 1 1 1 1 1 1 1 1 . .
      1 1 1 1 1 1 1 1 1 1 1 1
      . 1 1 1 1 . . 1 1 1 1 .`,
  },
];
