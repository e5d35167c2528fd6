import { gemRange } from '../gems.ts';
import { families, type Design } from './design.ts';

export const CAIRO: readonly Design[] = [
  {
    title: { en: 'Banks of the Nile', zh: '尼罗河两岸' },
    gems: families(3, 5, 6),
    shifts: ['part-horizontally'],
    timeLimitMs: 210_000,
    stars: [18_000, 29_200],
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
    title: { en: 'The Crocodile’s Grin', zh: '鳄口夺宝' },
    gems: families(2, 3, 5, 6),
    shifts: ['part-vertically'],
    timeLimitMs: 220_000,
    stars: [20_900, 34_600],
    shape: `
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 # # 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 . 1 . 1 . 1 .
      1 1 1 1 . . . . . . . . . .
      1 1 1 1 . . . . . . . . . .
      1 1 1 1 1 1 . 1 . 1 . 1 . 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1`,
  },
  {
    title: { en: 'The Great Pyramid', zh: '大金字塔' },
    gems: gemRange(16, 35),
    shifts: ['close-horizontally'],
    timeLimitMs: 240_000,
    stars: [15_200, 24_200],
    shape: `
      . . . . . . 1 1 . . . . . .
      . . . . . 1 1 1 1 . . . . .
      . . . . 1 1 1 1 1 1 . . . .
      . . . 1 1 1 1 1 1 1 1 . . .
      . . 1 1 1 1 1 1 1 1 1 1 . .
      . 1 1 1 1 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 # . . # 1 1 1 1 1
      1 1 1 1 1 # . . # 1 1 1 1 1`,
  },
  {
    title: { en: 'The Eye of Horus', zh: '荷鲁斯之眼' },
    gems: families(1, 2, 4, 6),
    shifts: ['close-vertically'],
    timeLimitMs: 270_000,
    stars: [15_300, 24_600],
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
    title: { en: 'The Winged Scarab', zh: '圣甲虫之翼' },
    gems: gemRange(11, 35),
    shifts: ['part-horizontally'],
    timeLimitMs: 250_000,
    stars: [16_600, 26_500],
    shape: `
      1 1 . . . # . . # . . . 1 1
      1 1 1 1 . . # # . . 1 1 1 1
      1 1 1 1 1 # 1 1 # 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 # 1 1 1 1 # 1 1 1 1
      1 1 1 . # 1 1 1 1 # . 1 1 1
      1 1 . . # 1 1 1 1 # . . 1 1
      1 . . . . # 1 1 # . . . . 1`,
  },
];
