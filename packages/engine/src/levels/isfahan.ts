import { gemRange } from '../gems.ts';
import type { Design } from './design.ts';

export const ISFAHAN: readonly Design[] = [
  {
    title: { en: 'The Garden Fountain', zh: '庭园喷泉' },
    gems: gemRange(13, 24),
    shifts: ['still'],
    timeLimitMs: 210_000,
    stars: [10800, 19800],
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
    gems: gemRange(9, 24),
    shifts: ['still'],
    timeLimitMs: 210_000,
    stars: [12000, 22000],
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
    gems: gemRange(7, 24),
    shifts: ['down'],
    timeLimitMs: 240_000,
    stars: [13500, 24750],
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
    gems: gemRange(6, 24),
    shifts: ['up'],
    timeLimitMs: 240_000,
    stars: [14400, 26400],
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
    gems: gemRange(4, 24),
    shifts: ['still'],
    timeLimitMs: 240_000,
    stars: [13500, 24750],
    shape: `
      . . . . 1 1 1 1 1 1 . . . .
      . . 1 1 1 1 1 1 1 1 1 1 . .
      . 1 1 1 # 1 1 1 1 # 1 1 1 .
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 # 1 1 1 1 1 1 1 1 # 1 1
      1 1 1 1 1 1 . . 1 1 1 1 1 1
      1 1 1 1 # . 1 1 . # 1 1 1 1
      . 1 1 1 1 . 1 1 . 1 1 1 1 .
      . . . . . 1 1 1 1 . . . . .
      . . . . . . 1 1 . . . . . .`,
  },
];
