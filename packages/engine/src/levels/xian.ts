import { gemRange } from '../gems.ts';
import { rectangle, type Design } from './design.ts';

export const XIAN: readonly Design[] = [
  {
    title: { en: 'First Glimmer', zh: '宝光初现' },
    gems: gemRange(1, 4),
    shifts: ['still'],
    timeLimitMs: 120_000,
    stars: [3600, 6600],
    shape: rectangle(4, 6),
  },
  {
    title: { en: 'Lantern Street', zh: '灯火长街' },
    gems: gemRange(1, 6),
    shifts: ['still'],
    timeLimitMs: 120_000,
    stars: [4800, 8800],
    shape: rectangle(4, 8),
  },
  {
    title: { en: 'The West Market', zh: '西市寻珍' },
    gems: gemRange(1, 6),
    shifts: ['still'],
    timeLimitMs: 150_000,
    stars: [6000, 11000],
    shape: rectangle(5, 8),
  },
  {
    title: { en: 'Bell and Drum', zh: '晨钟暮鼓' },
    gems: gemRange(1, 6),
    shifts: ['still'],
    timeLimitMs: 150_000,
    stars: [7200, 13200],
    shape: rectangle(6, 8),
  },
  {
    title: { en: 'Terracotta Ranks', zh: '秦俑列阵' },
    gems: gemRange(1, 8),
    shifts: ['still'],
    timeLimitMs: 180_000,
    stars: [8100, 14850],
    shape: rectangle(6, 9),
  },
];
