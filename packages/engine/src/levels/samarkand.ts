// Samarkand: ice from the mountain passes, which melts beside a link.
import { gemRange } from '../gems.ts';
import { ICE, type Level } from '../types.ts';
import { drawn, families, guarded } from './design.ts';

export const SAMARKAND: readonly Level[] = [
  {
    number: 11,
    edition: 2,
    gems: gemRange(10, 18),
    shifts: ['still'],
    relics: ['dunhuang'],
    timeLimitMs: 180_000,
    stars: [24_100, 30_800],
    medals: [153, 75, 50, 34],
    crown: { kind: 'score', target: 39_400 },
    ...drawn(`
      . . i . . . . .
      . i i i . . i .
      o i o o . i i i
      o o o o o o o o
      o o o i i o o o
      o o i o o i o o
      o i o o o o i o
      o o o t t o o o
      o o o o o o o o
      o o o . . o o o`),
  },
  {
    number: 12,
    edition: 2,
    gems: families(2, 3),
    shifts: ['down'],
    goal: { kind: 'order', gems: [8, 15] },
    relics: ['dunhuang'],
    timeLimitMs: 230_000,
    stars: [21_400, 24_900],
    medals: [237, 109, 73, 49],
    crown: { kind: 'links', target: 29 },
    ...drawn(`
      . . . o o . . .
      . o t o o t o .
      o o o o o o o o
      o o o i i o o o
      o o o o o o o o
      o i o o o o i o
      o o o i i o o o
      o o o o o o o o
      o i o o o o i o
      o o o o o o o o`),
  },
  {
    number: 13,
    edition: 2,
    gems: families(1, 3),
    shifts: ['still'],
    goal: { kind: 'free', mark: ICE },
    relics: ['xian'],
    timeLimitMs: 135_000,
    stars: [18_900, 22_400],
    medals: [120, 53, 34, 22],
    crown: { kind: 'seconds', target: 19 },
    ...drawn(`
      . . . o o . . .
      . . o i i o . .
      . o i i i i o .
      o o i i i i o o
      o i i o o i i o
      o o o o o o o o
      o o S i i S o o
      o o o i i o o o
      o o i o o i o o
      o o o . . o o o`),
  },
  {
    number: 14,
    edition: 2,
    gems: gemRange(7, 18),
    shifts: ['up'],
    relics: ['xian'],
    timeLimitMs: 155_000,
    stars: [22_000, 26_800],
    medals: [153, 72, 46, 30],
    crown: { kind: 'score', target: 35_900 },
    ...drawn(`
      o o o o o o o o
      o i o o o o i o
      o o o * o o o o
      o o i o o i o o
      o o o o o o * o
      o * o i i o o o
      o o o o o o o o
      o o . o o . o o
      o o . * o . o o
      o . . o o . . o`),
  },
  {
    number: 15,
    edition: 2,
    gems: gemRange(5, 18),
    relics: ['dunhuang'],
    timeLimitMs: 185_000,
    stars: [20_500, 25_000],
    medals: [185, 89, 57, 37],
    crown: { kind: 'seconds', target: 34 },
    ...guarded(
      'samarkand',
      `
      o . . o o . . o
      o . o o o o . o
      o o o i i o o o
      o o i o o i o o
      o o o * o o o o
      o i o o t o i o
      o o o o o o o o
      o o i o o i o o
      o o o o o o o o
      o o o . . o o o`,
    ),
  },
];
