// Petra: fuses, which burn down with every link, and the wind that drives tiles sideways.
import { gemRange } from '../gems.ts';
import type { Level } from '../types.ts';
import { drawn, families, fuses, guarded } from './design.ts';

export const PETRA: readonly Level[] = [
  {
    number: 21,
    edition: 2,
    gems: families(4, 5),
    shifts: ['still'],
    marks: fuses(4, 7, 10, 13, 16, 19),
    relics: ['isfahan'],
    timeLimitMs: 130_000,
    stars: [25_800, 39_600],
    medals: [136, 81, 52, 33],
    crown: { kind: 'score', target: 40_400 },
    ...drawn(`
      . . . . o . . . .
      . . . o o . . o .
      . . o o o o . o .
      o . o o o o o o o
      o o o o o o o o o
      o o o o t o o o o
      o o o o o o o o o
      o o o t o t o o o
      o o o o o o o o o
      . o o o o o o o .
      . . o o o o o . .`),
  },
  {
    number: 22,
    edition: 2,
    gems: gemRange(17, 30),
    shifts: ['right'],
    marks: fuses(5, 9, 13, 17),
    relics: ['isfahan'],
    timeLimitMs: 135_000,
    stars: [25_200, 36_300],
    medals: [130, 86, 52, 32],
    crown: { kind: 'links', target: 21 },
    ...drawn(`
      . . . . . . o o o
      . . . . . . o x o
      . . . . o o o o o
      . . . . o o x o o
      . . o o o o o o o
      . . o o o x o o o
      o o o o o o o o o
      o o o o x o o x o
      o t o o o o o o o
      o o # o o o x o o
      o o o o o x o o o
      . o o o o o o o o`),
  },
  {
    number: 23,
    edition: 2,
    gems: [...families(3, 5), 1, 2, 3],
    shifts: ['left'],
    goal: { kind: 'order', gems: [14, 26, 29] },
    marks: fuses(6, 11, 16),
    relics: ['dunhuang'],
    timeLimitMs: 235_000,
    stars: [26_500, 37_000],
    medals: [227, 160, 103, 66],
    crown: { kind: 'seconds', target: 60 },
    ...drawn(`
      o o o o o o o o o
      o o o o o o o o o
      o o # # # o o o o
      o o o o o o o . .
      o i o o i o o i o
      o o o o * o o o o
      o o o o # # # o o
      o o o o o o o o .
      o i o o i o o i o
      o o o o o o o o o
      o o o o o o o o o`),
  },
  {
    number: 24,
    edition: 2,
    gems: gemRange(15, 30),
    shifts: ['still'],
    marks: fuses(5, 10, 15, 20),
    relics: ['xian'],
    timeLimitMs: 185_000,
    stars: [28_500, 39_700],
    medals: [185, 128, 82, 52],
    crown: { kind: 'combo', target: 22 },
    ...drawn(`
      B o o o o o o o o
      o o o o o o t o o
      o o o o o o o o o
      # # # # # S o o o
      o o o o o o o o o
      o o v v v v v o o
      o o o o o o o o o
      o o o S # # # # #
      o o o o o o o o o
      o o t o o o o o o
      o o o o o o o o o
      o o o o o o o o A`),
  },
  {
    number: 25,
    edition: 2,
    gems: gemRange(14, 30),
    relics: ['isfahan'],
    timeLimitMs: 150_000,
    stars: [23_300, 31_600],
    medals: [150, 111, 68, 42],
    crown: { kind: 'score', target: 36_900 },
    ...guarded(
      'petra',
      `
      . . . o # o . . .
      o . o o o o o . o
      o o o o o o o o o
      o o o o * o o o o
      o # o # o # o # o
      o o o o o o o o o
      o o t o o o t o o
      o o o o o o o o o
      o # o # o # o # o
      o o o o o o o o o
      o o o o o o o o o`,
    ),
  },
];
