import { gemRange } from '../gems.ts';
import type { Design } from './design.ts';

export const CAIRO: readonly Design[] = [
  {
    title: { en: 'Banks of the Nile', zh: '尼罗河两岸' },
    gems: gemRange(18, 35),
    shifts: ['part-horizontally'],
    timeLimitMs: 240_000,
    stars: [13500, 24750],
    shape: `
      1 1 1 1 1 . . 1 1 1 1 1
      1 1 1 1 1 1 . . 1 1 1 1
      1 1 1 1 1 1 . . 1 1 1 1
      1 1 1 1 1 . . 1 1 1 1 1
      1 1 1 1 . . 1 1 1 1 1 1
      1 1 1 1 . . 1 1 1 1 1 1
      1 1 1 1 1 . . 1 1 1 1 1
      1 1 1 1 1 1 . . 1 1 1 1
      1 1 1 1 1 1 . . 1 1 1 1`,
  },
  {
    title: { en: 'The Eye of Horus', zh: '荷鲁斯之眼' },
    gems: gemRange(13, 35),
    shifts: ['close-vertically'],
    timeLimitMs: 240_000,
    stars: [14400, 26400],
    shape: `
      . . . . 1 1 1 1 1 1 . . . .
      . . . 1 1 1 1 1 1 1 1 . . .
      . . 1 1 1 1 1 1 1 1 1 1 . .
      . 1 1 1 1 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 # # 1 1 1 1 1 1
      1 1 1 1 1 1 # # 1 1 1 1 1 1
      . 1 1 1 1 1 1 1 1 1 1 1 1 .
      . . 1 1 1 1 1 1 1 1 1 1 . .
      . . . 1 1 1 1 1 1 1 1 . . .
      . . . . 1 1 1 1 1 1 . . . .`,
  },
  {
    title: { en: 'The Crocodile’s Grin', zh: '鳄口夺宝' },
    gems: gemRange(10, 35),
    shifts: ['part-vertically'],
    timeLimitMs: 300_000,
    stars: [17100, 31350],
    shape: `
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 # # 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 . 1 . 1 . 1 . 1 .
      1 1 1 1 . 1 . 1 . 1 . 1 . 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1`,
  },
  {
    title: { en: 'The Great Pyramid', zh: '大金字塔' },
    gems: gemRange(12, 35),
    shifts: ['close-horizontally'],
    timeLimitMs: 240_000,
    stars: [13200, 24200],
    shape: `
      . . . . . . 1 1 . . . . . .
      . . . . . 1 1 1 1 . . . . .
      . . . . 1 1 1 1 1 1 . . . .
      . . . 1 1 1 1 1 1 1 1 . . .
      . . 1 1 1 1 1 1 1 1 1 1 . .
      . 1 1 1 1 1 # # 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 # . . # 1 1 1 1 1
      1 1 1 1 1 # . . # 1 1 1 1 1`,
  },
  {
    title: { en: 'The Winged Scarab', zh: '圣甲虫之翼' },
    gems: gemRange(7, 35),
    shifts: ['part-horizontally'],
    timeLimitMs: 270_000,
    stars: [16500, 30250],
    shape: `
      1 1 . . . # . . # . . . 1 1
      1 1 1 1 . . # # . . 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 . # 1 1 1 1 # . 1 1 1
      1 . . . . # 1 1 # . . . . 1`,
  },
];
