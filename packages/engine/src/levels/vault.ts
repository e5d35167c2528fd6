import { gemRange } from '../gems.ts';
import type { Design } from './design.ts';

export const VAULT: readonly Design[] = [
  {
    title: { en: 'Heart of the Silk Road', zh: '丝路之心' },
    gems: gemRange(1, 35),
    shifts: ['still', 'down', 'left', 'up', 'right', 'close-horizontally'],
    timeLimitMs: 330_000,
    stars: [20100, 36850],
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
