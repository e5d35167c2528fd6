// Xi'an: terracotta soldiers, who stand in the way until a tile beside them is taken.
import { gemRange } from '../gems.ts';
import type { Level } from '../types.ts';
import { drawn, guarded, rectangle } from './design.ts';

export const XIAN: readonly Level[] = [
  {
    number: 1,
    edition: 1,
    gems: gemRange(1, 4),
    shifts: ['still'],
    timeLimitMs: 120_000,
    // Low enough that trying the compass, which forfeits the no-prop bonus, still earns two.
    stars: [3000, 7300],
    medals: [37, 19, 13, 9],
    crown: { kind: 'seconds', target: 8 },
    shape: rectangle(4, 6),
  },
  {
    number: 2,
    edition: 2,
    gems: gemRange(1, 6),
    shifts: ['still'],
    timeLimitMs: 125_000,
    stars: [8900, 13_500],
    medals: [54, 26, 18, 13],
    crown: { kind: 'score', target: 15_600 },
    ...drawn(`
      o o o o o
      o S o S o
      o o o o o
      o o S o o
      o o o o o
      o S o S o
      o o o o o`),
  },
  {
    number: 3,
    edition: 2,
    gems: gemRange(1, 7),
    shifts: ['still'],
    goal: { kind: 'order', gems: [2, 6] },
    timeLimitMs: 145_000,
    stars: [11_600, 16_000],
    medals: [70, 35, 24, 16],
    crown: { kind: 'links', target: 14 },
    ...drawn(`
      . o o o o .
      o o o o o o
      o S o o S o
      o o o o o o
      o o o o o o
      o o S S o o
      o o o o o o
      o o o o o o`),
  },
  {
    number: 4,
    edition: 2,
    gems: gemRange(1, 7),
    shifts: ['still'],
    timeLimitMs: 120_000,
    stars: [11_400, 16_000],
    medals: [80, 40, 28, 19],
    crown: { kind: 'seconds', target: 17 },
    ...drawn(`
      t o . . o t
      o o S S o o
      o o o o o o
      o t S S t o
      o o o o o o
      o o S S o o
      o o o o o o
      o o o o o o`),
  },
  {
    number: 5,
    edition: 2,
    gems: gemRange(1, 8),
    timeLimitMs: 130_000,
    stars: [12_200, 16_200],
    medals: [83, 40, 27, 18],
    crown: { kind: 'links', target: 16 },
    ...guarded(
      'xian',
      `
      o o o o o o o
      o S o S o S o
      o o o o o o o
      o S o S o S o
      o o o t o o o
      o S o S o S o
      o o o o o o o
      o o o . o o o`,
    ),
  },
];
