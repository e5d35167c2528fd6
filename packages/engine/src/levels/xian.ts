import { gemRange } from '../gems.ts';
import type { Level } from '../types.ts';
import { rectangle } from './design.ts';

export const XIAN: readonly Level[] = [
  {
    number: 1,
    gems: gemRange(1, 4),
    shifts: ['still'],
    timeLimitMs: 120_000,
    // Low enough that trying the compass, which forfeits the no-prop bonus, still earns two.
    stars: [3000, 7300],
    shape: rectangle(4, 6),
  },
  {
    number: 2,
    gems: gemRange(1, 6),
    shifts: ['still'],
    timeLimitMs: 130_000,
    stars: [5500, 10_300],
    shape: rectangle(4, 8),
  },
  {
    number: 3,
    gems: gemRange(1, 6),
    shifts: ['still'],
    timeLimitMs: 140_000,
    stars: [6500, 12_400],
    shape: rectangle(5, 8),
  },
  {
    number: 4,
    gems: gemRange(1, 6),
    shifts: ['still'],
    timeLimitMs: 150_000,
    stars: [7300, 15_200],
    shape: rectangle(6, 8),
  },
  {
    number: 5,
    gems: gemRange(1, 8),
    shifts: ['still'],
    timeLimitMs: 170_000,
    stars: [7700, 15_900],
    shape: rectangle(6, 9),
  },
];
