// Cairo: the Nile's tide, which parts the board, turns, and closes it again.
import { gemRange } from '../gems.ts';
import { ICE, type Level } from '../types.ts';
import { drawn, families, fuses, guarded } from './design.ts';

export const CAIRO: readonly Level[] = [
  {
    number: 26,
    edition: 2,
    gems: [...families(5, 6), 13, 14, 15],
    shifts: ['part-horizontally', 'close-horizontally', 'part-horizontally'],
    relics: ['petra'],
    timeLimitMs: 135_000,
    stars: [32_100, 45_100],
    medals: [160, 133, 89, 59],
    crown: { kind: 'combo', target: 44 },
    ...drawn(`
      o o o o . . o o o o
      o o o o o . . o o o
      o o t o o . . o o o
      o o o o . . o o o o
      o o o . . o o o o o
      o o o . . o o * o o
      o o o o . . o o o o
      o o o o o . . o o o
      o o * o o . . o o o
      o o o o . . o o o o
      o o o . . o o t o o
      o o o . . o o o o o`),
  },
  {
    number: 27,
    edition: 2,
    gems: families(2, 5, 6),
    shifts: ['part-vertically', 'close-vertically', 'part-vertically', 'close-vertically'],
    goal: { kind: 'free', mark: ICE },
    relics: ['isfahan'],
    timeLimitMs: 210_000,
    stars: [29_900, 38_700],
    medals: [220, 154, 93, 56],
    crown: { kind: 'seconds', target: 47 },
    ...drawn(`
      o o o o o o o o o o
      o # o o o o o o # o
      o o o i o o i o o o
      o i o o o o o o i o
      i o i o i i o i o i
      . i . i . . i . i .
      . . i . . . . i . .
      i o o i o o i o o i
      o o o o o o o o o o
      o t i o i i o i t o
      o o o o o o o o o o
      o o o o o o o o o o`),
  },
  {
    number: 28,
    edition: 2,
    gems: gemRange(20, 35),
    shifts: ['close-horizontally', 'down'],
    relics: ['samarkand'],
    timeLimitMs: 135_000,
    stars: [22_600, 30_300],
    medals: [135, 98, 59, 36],
    crown: { kind: 'links', target: 26 },
    ...drawn(`
      . . . . o o . . . .
      . . . . o o . . . .
      . . . o o o o . . .
      . . . o x x o . . .
      . . o o v v o o . .
      . . o v v v v o . .
      . o o L L L L o o .
      . o o L x x L o o .
      o o o L t * L o o o
      o o v o L L o v o o
      o o X v v v v X o o
      o o o o o o o o o o`),
  },
  {
    number: 29,
    edition: 2,
    gems: gemRange(20, 35),
    shifts: ['close-vertically', 'part-horizontally', 'close-vertically'],
    goal: { kind: 'order', gems: [31, 33, 35] },
    marks: fuses(6, 12, 18),
    relics: ['dunhuang'],
    timeLimitMs: 210_000,
    stars: [28_400, 37_900],
    medals: [202, 166, 106, 68],
    crown: { kind: 'score', target: 48_150 },
    ...drawn(`
      . . . o o o o . . .
      . . o o o o o o . .
      . o o o * o o o o .
      o o o o v v o o o o
      o o o v v v v o o o
      o o v v # # v v o o
      o o v v # # v v o o
      o o o v v v v o o o
      o o o o v v o o o o
      . o o o o * o o o .
      . o o o o o o o o .
      . . o o o o o o . .`),
  },
  {
    number: 30,
    edition: 2,
    gems: gemRange(17, 35),
    relics: ['petra'],
    timeLimitMs: 115_000,
    stars: [26_600, 35_400],
    medals: [125, 119, 78, 51],
    crown: { kind: 'seconds', target: 47 },
    ...guarded(
      'cairo',
      `
      o . . o . . o . . o
      o o . o o o o . o o
      o o o o o o o o o o
      o o * o o o o * o o
      o o o o S S o o o o
      o o o S t t S o o o
      o o o o o o o o o o
      o o o o S S o o o o
      o o o o o o o o o o
      o o . o o o o . o o
      o . . o o o o . . o`,
    ),
  },
];
