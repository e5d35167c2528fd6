import { gemRange } from '../gems.ts';
import type { Design } from './design.ts';

export const DUNHUANG: readonly Design[] = [
  {
    title: { en: 'Singing Dunes', zh: '鸣沙山' },
    gems: gemRange(5, 12),
    shifts: ['still'],
    timeLimitMs: 150_000,
    stars: [6900, 12650],
    shape: `
      . . 1 1 . . . . . .
      . 1 1 1 1 . . . 1 .
      1 1 1 1 1 1 . 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1`,
  },
  {
    title: { en: 'Crescent Spring', zh: '月牙泉' },
    gems: gemRange(3, 12),
    shifts: ['still'],
    timeLimitMs: 150_000,
    stars: [7200, 13200],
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
    title: { en: 'The Jade Gate', zh: '玉门关' },
    gems: gemRange(2, 12),
    shifts: ['still'],
    timeLimitMs: 150_000,
    stars: [7800, 14300],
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
    title: { en: 'Camel Bells', zh: '大漠驼铃' },
    gems: gemRange(1, 12),
    shifts: ['still'],
    timeLimitMs: 180_000,
    stars: [8700, 15950],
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
    title: { en: 'The Painted Pagoda', zh: '莫高飞檐' },
    gems: gemRange(1, 12),
    shifts: ['still'],
    timeLimitMs: 180_000,
    stars: [9600, 17600],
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
