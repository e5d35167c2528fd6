import type { Level } from '../types.ts';
import { families } from './design.ts';

export const VAULT: readonly Level[] = [
  {
    number: 31,
    gems: families(1, 2, 3, 4, 5, 6),
    shifts: ['still', 'down', 'left', 'up', 'right', 'part-vertically'],
    timeLimitMs: 420_000,
    stars: [21_200, 34_800],
    shape: `
      . 1 1 1 1 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 # # 1 1 1 1 1 1
      1 1 1 1 1 1 # # 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1`,
  },
];
