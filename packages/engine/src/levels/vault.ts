// The lost vault: every gem, every relic, and a dragon with all the other guardians' tricks.
import type { Level } from '../types.ts';
import { families, guarded } from './design.ts';

export const VAULT: readonly Level[] = [
  {
    number: 31,
    edition: 2,
    gems: families(1, 2, 3, 4, 5, 6),
    relics: ['cairo', 'xian', 'isfahan', 'dunhuang', 'samarkand', 'petra'],
    timeLimitMs: 295_000,
    stars: [31_200, 37_400],
    medals: [295, 271, 159, 93],
    crown: { kind: 'score', target: 40_550 },
    ...guarded(
      'vault',
      `
      . o o o o o o o o .
      o o o o o o o o o o
      o o t o o o o t o o
      o o o o * o o o o o
      o o o o o o o o o o
      o o o o # # o o o o
      o o o o # # o o o o
      o o o o o o o o o o
      o o o o o * o o o o
      o o t o o o o t o o
      o o o o o o o o o o
      o o o o o o o o o o`,
    ),
  },
];
