import { families, type Design } from './design.ts';

export const ISFAHAN: readonly Design[] = [
  {
    title: { en: 'The Garden Fountain', zh: '庭园喷泉' },
    gems: families(1, 4),
    shifts: ['still'],
    timeLimitMs: 210_000,
    stars: [14_800, 21_800],
    shape: `
      . 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 # # 1 1 1 1
      1 1 1 1 # # 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      . 1 1 1 1 1 1 1 1 .`,
  },
  {
    title: { en: 'The Persian Carpet', zh: '波斯花毯' },
    gems: families(2, 3, 4),
    shifts: ['still'],
    timeLimitMs: 210_000,
    stars: [14_100, 21_300],
    shape: `
      1 1 1 1 1 1 1 1 1 1 1 1
      1 # 1 1 1 1 1 1 1 1 # 1
      1 1 1 1 1 . . 1 1 1 1 1
      1 1 1 1 . # # . 1 1 1 1
      1 1 1 1 . # # . 1 1 1 1
      1 1 1 1 1 . . 1 1 1 1 1
      1 # 1 1 1 1 1 1 1 1 # 1
      1 1 1 1 1 1 1 1 1 1 1 1`,
  },
  {
    title: { en: 'Bridge of Arches', zh: '三十三孔桥' },
    gems: families(1, 3, 4),
    shifts: ['down'],
    timeLimitMs: 240_000,
    stars: [14_800, 22_000],
    shape: `
      1 1 . 1 1 . 1 1 . 1 1 . 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 # # 1 1 # # 1 1 # # 1 1
      1 1 . . 1 1 . . 1 1 . . 1 1
      1 1 . . 1 1 . . 1 1 . . 1 1`,
  },
  {
    title: { en: 'Forty Columns', zh: '四十柱宫' },
    gems: families(1, 2, 4),
    shifts: ['up'],
    timeLimitMs: 220_000,
    stars: [16_600, 24_700],
    shape: `
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 . 1 1 . 1 1 . 1 1 . 1 1
      1 1 . 1 1 . 1 1 . 1 1 . 1 1
      1 1 . 1 1 . 1 1 . 1 1 . 1 1
      1 1 . 1 1 . 1 1 . 1 1 . 1 1
      # # . # # . # # . # # . # #`,
  },
  {
    title: { en: 'The Peacock’s Fan', zh: '孔雀开屏' },
    gems: families(1, 2, 3, 4),
    shifts: ['still'],
    timeLimitMs: 290_000,
    stars: [15_500, 21_200],
    shape: `
      . . . . 1 1 1 1 1 1 . . . .
      . . 1 1 1 1 1 1 1 1 1 1 . .
      . 1 1 1 # 1 1 1 1 # 1 1 1 .
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 # 1 1 1 1 1 1 1 1 # 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 # . 1 1 . # 1 1 1 1
      1 1 1 1 1 . 1 1 . 1 1 1 1 1
      . . . . . 1 1 1 1 . . . . .
      . . . . . 1 1 1 1 . . . . .`,
  },
];
