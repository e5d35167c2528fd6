// Dunhuang: veils, which hide a gem until a side of it is open.
import { gemRange } from '../gems.ts';
import type { Level } from '../types.ts';
import { drawn, families, guarded } from './design.ts';

export const DUNHUANG: readonly Level[] = [
  {
    number: 6,
    edition: 2,
    gems: gemRange(5, 12),
    shifts: ['still'],
    relics: ['xian'],
    timeLimitMs: 195_000,
    stars: [15_800, 20_100],
    medals: [119, 53, 36, 24],
    crown: { kind: 'score', target: 27_800 },
    ...drawn(`
      . . . o o . .
      . . o o o . .
      . o o v o o .
      o o v v v o o
      o v v v v v o
      o o o t o o o
      o v v v v v o
      o v v v v v o
      o o o o o o o`),
  },
  {
    number: 7,
    edition: 2,
    gems: gemRange(4, 12),
    shifts: ['still'],
    relics: ['xian'],
    timeLimitMs: 135_000,
    stars: [15_000, 19_000],
    medals: [82, 40, 27, 18],
    crown: { kind: 'links', target: 15 },
    ...drawn(`
      . o o o o o .
      o o o x o o o
      o v v v o o o
      o X v v o . .
      t v X o . . .
      o X v v o . .
      o v v v o o o
      o o o x o o o
      . o o o o o .`),
  },
  {
    number: 8,
    edition: 2,
    gems: gemRange(4, 12),
    shifts: ['still'],
    goal: { kind: 'order', gems: [7, 9, 12] },
    relics: ['xian'],
    timeLimitMs: 165_000,
    stars: [15_300, 19_400],
    medals: [111, 55, 35, 22],
    crown: { kind: 'seconds', target: 20 },
    ...drawn(`
      o . o o o . o
      o o o o o o o
      o v v v v v o
      o v o o o v o
      o v o S o v o
      o o S S S o o
      o v o S o v o
      o o o S o o o
      o o o . o o o`),
  },
  {
    number: 9,
    edition: 2,
    gems: gemRange(3, 12),
    shifts: ['still'],
    relics: ['xian'],
    timeLimitMs: 150_000,
    stars: [16_600, 20_200],
    medals: [92, 44, 28, 18],
    crown: { kind: 'links', target: 13 },
    ...drawn(`
      o o o B o o o
      o v o o o v o
      o o v v v o o
      # o o v o o #
      o t o o o t o
      o o S # S o o
      o o o o o o o
      o o o o o o o
      o o o A o o o`),
  },
  {
    number: 10,
    edition: 2,
    gems: families(1, 2),
    relics: ['xian'],
    timeLimitMs: 200_000,
    stars: [15_700, 18_100],
    medals: [162, 74, 47, 30],
    crown: { kind: 'combo', target: 15 },
    ...guarded(
      'dunhuang',
      `
      . . . o o . . .
      . o o o o o o .
      . . o v v o . .
      o o o v v o o o
      . o v v v v o .
      o o v t t v o o
      . o v v v v o .
      o o o o o o o o
      o o o o o o o o`,
    ),
  },
];
