// Isfahan: locked gardens and gates, which two keys open.
import { gemRange } from '../gems.ts';
import type { Level } from '../types.ts';
import { drawn, families, guarded } from './design.ts';

export const ISFAHAN: readonly Level[] = [
  {
    number: 16,
    edition: 2,
    gems: families(1, 4),
    shifts: ['still'],
    relics: ['samarkand'],
    timeLimitMs: 175_000,
    stars: [21_100, 28_600],
    medals: [175, 85, 52, 32],
    crown: { kind: 'seconds', target: 27 },
    ...drawn(`
      . o o o o o o .
      o o o o o o o o
      o o L L L L o o
      o L o o o o L o
      o L o t * o L o
      o L o o o o L o
      o L o o o o L o
      o o L L L L o o
      o o o o o o o o
      . o o o o o o .`),
  },
  {
    number: 17,
    edition: 2,
    gems: gemRange(11, 24),
    shifts: ['still'],
    relics: ['samarkand'],
    timeLimitMs: 205_000,
    stars: [27_900, 35_500],
    medals: [205, 118, 70, 41],
    crown: { kind: 'links', target: 35 },
    ...drawn(`
      o o o o o o o o o
      o x o o L o o x o
      o o o L o L o o o
      o o L o v o L o o
      o L o v X v o L o
      o L t v # v t L o
      o L o v X v o L o
      o o L o v o L o o
      o o o L o L o o o
      o x o o L o o x o
      o o o o o o o o o`),
  },
  {
    number: 18,
    edition: 2,
    gems: [...families(2, 4), 1, 2],
    shifts: ['still'],
    relics: ['dunhuang'],
    timeLimitMs: 225_000,
    stars: [22_900, 28_300],
    medals: [235, 136, 90, 59],
    crown: { kind: 'combo', target: 19 },
    ...drawn(`
      o o o o B o o o o
      o o t o o o t o o
      o o o i o i o o o
      # # L L # L L # #
      o o o o o o o o o
      o S o o S o o S o
      o o o o o o o o o
      L L # # # # # L L
      o o o i o i o o o
      o o o o o o o o o
      o o o o A o o o o`),
  },
  {
    number: 19,
    edition: 2,
    gems: gemRange(13, 24),
    shifts: ['up'],
    relics: ['xian'],
    timeLimitMs: 150_000,
    stars: [24_100, 31_600],
    medals: [160, 90, 58, 37],
    crown: { kind: 'score', target: 40_050 },
    ...drawn(`
      o o o o o o o o o
      o o o o o o o o o
      o o * o o o * o o
      o L o L o L o L o
      o o o o o o o o o
      o o o o t o o o o
      o o o o o o o o o
      o o o o o o o o o
      o . o . o . o . o
      o . o . o . o . o
      # . # . # . # . #`),
  },
  {
    number: 20,
    edition: 2,
    gems: gemRange(10, 24),
    relics: ['samarkand'],
    timeLimitMs: 150_000,
    stars: [24_900, 33_000],
    medals: [150, 97, 57, 33],
    crown: { kind: 'links', target: 24 },
    ...guarded(
      'isfahan',
      `
      . . o o o o o . .
      . o o o o o o o .
      o o * o o o * o o
      o o o o o o o o o
      o o o # o # o o o
      o o o o t o o o o
      o o o o o o o o o
      o o o # o # o o o
      o o o o o o o o o
      . o o o o o o o .
      . . o o . o o . .`,
    ),
  },
];
