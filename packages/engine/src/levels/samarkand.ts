import { gemRange } from '../gems.ts';
import type { Design } from './design.ts';

export const SAMARKAND: readonly Design[] = [
  {
    title: { en: 'Apricot Harvest', zh: '金杏满筐' },
    gems: gemRange(10, 18),
    shifts: ['down'],
    timeLimitMs: 150_000,
    stars: [7200, 13200],
    shape: `
      . . . 1 1 1 1 . . .
      . . 1 1 1 1 1 1 . .
      . 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1`,
  },
  {
    title: { en: 'The Blue Dome', zh: '蓝色穹顶' },
    gems: gemRange(7, 18),
    shifts: ['down'],
    timeLimitMs: 180_000,
    stars: [8400, 15400],
    shape: `
      . . . . 1 1 . . . .
      . . . 1 1 1 1 . . .
      . . 1 1 1 1 1 1 . .
      . 1 1 1 1 1 1 1 1 .
      . 1 1 1 1 1 1 1 1 .
      . 1 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1`,
  },
  {
    title: { en: 'Hanging Vines', zh: '葡萄垂架' },
    gems: gemRange(6, 18),
    shifts: ['up'],
    timeLimitMs: 210_000,
    stars: [10800, 19800],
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
    title: { en: 'Registan Square', zh: '雷吉斯坦广场' },
    gems: gemRange(4, 18),
    shifts: ['down'],
    timeLimitMs: 210_000,
    stars: [10500, 19250],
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
    title: { en: 'Curtain of Stars', zh: '星垂平野' },
    gems: gemRange(2, 18),
    shifts: ['up'],
    timeLimitMs: 240_000,
    stars: [12600, 23100],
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
