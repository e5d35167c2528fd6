import { gemRange } from '../gems.ts';
import { families, type Design } from './design.ts';

export const PETRA: readonly Design[] = [
  {
    title: { en: 'Desert Wind', zh: '大漠长风' },
    gems: families(4, 5),
    shifts: ['left'],
    timeLimitMs: 200_000,
    stars: [14_800, 21_900],
    shape: `
      1 1 1 1 1 1 . . . . . .
      1 1 1 1 1 1 1 1 . . . .
      1 1 1 1 1 1 1 1 1 1 . .
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 . .
      1 1 1 1 1 1 1 1 . . . .
      1 1 1 1 1 1 . . . . . .`,
  },
  {
    title: { en: 'Eight Hundred Steps', zh: '八百石阶' },
    gems: gemRange(17, 30),
    shifts: ['right'],
    timeLimitMs: 200_000,
    stars: [17_800, 27_900],
    shape: `
      . . . . . . . . . . 1 1 1 1
      . . . . . . . . . . 1 1 1 1
      . . . . . . . 1 1 1 1 1 1 1
      . . . . . . . 1 1 1 1 1 1 1
      . . . . 1 1 1 1 1 1 1 1 1 1
      . . . . 1 1 1 # 1 1 1 1 1 1
      . 1 1 1 1 1 1 1 1 1 1 1 1 1
      . 1 1 1 # 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1`,
  },
  {
    title: { en: 'Hidden Waterways', zh: '石壁暗渠' },
    gems: families(1, 2, 5),
    shifts: ['right'],
    timeLimitMs: 270_000,
    stars: [18_600, 30_400],
    shape: `
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 # # # # 1 1 1 1 1 1 1
      . . . . 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 # # # # 1 1 1
      . . . . 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1`,
  },
  {
    title: { en: 'The Winding Canyon', zh: '蛇道一线天' },
    gems: gemRange(15, 30),
    shifts: ['left'],
    timeLimitMs: 250_000,
    stars: [19_300, 31_100],
    shape: `
      1 1 1 1 1 1 . . # 1 1 1 1 1
      1 1 1 1 1 1 1 . . # 1 1 1 1
      1 1 1 1 1 1 1 . . # 1 1 1 1
      1 1 1 1 1 1 . . # 1 1 1 1 1
      1 1 1 1 1 . . # 1 1 1 1 1 1
      1 1 1 1 . . # 1 1 1 1 1 1 1
      1 1 1 1 . . # 1 1 1 1 1 1 1
      1 1 1 1 1 . . # 1 1 1 1 1 1
      1 1 1 1 1 1 . . # 1 1 1 1 1
      1 1 1 1 1 1 1 . . # 1 1 1 1`,
  },
  {
    title: { en: 'The Rose Temple', zh: '玫瑰神殿' },
    gems: gemRange(10, 30),
    shifts: ['left'],
    timeLimitMs: 280_000,
    stars: [17_000, 26_100],
    shape: `
      . . . . . # 1 1 # . . . . .
      . . . # 1 1 1 1 1 1 # . . .
      . # 1 1 1 1 1 1 1 1 1 1 # .
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 # 1 1 # . . # 1 1 # 1 1
      1 1 1 1 1 # . . # 1 1 1 1 1
      1 1 1 1 1 # . . # 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1 1`,
  },
];
