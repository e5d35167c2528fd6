import { ICE, KEY, type Rules } from '@raiders/engine';
import { LINKING, type Script } from '$lib/board/demos/demos.ts';

const lesson = (board: string, links: number[], rules?: Partial<Rules>): Script => ({
  board,
  links,
  rules: { version: 4, ...rules },
});

/** The picture that teaches what a level is the first to bring, by the level's number. */
export const LESSONS: Readonly<Record<number, Script>> = {
  1: LINKING,
  2: lesson('4 1 1 . 5 3 \n 2 . S . . 2 \n 5 . . 4 S 3', [1, 2, 3]),
  3: lesson('2 . 2 4 5 1 \n 4 1 . . 3 3 \n 5 6 . . 6 .', [2, 6], {
    goal: { kind: 'order', gems: [2, 6] },
  }),
  4: lesson('4 5 3 3 5 4 \n 1t . . . . 1 \n 6 2 . 2t . 6', [1, 2]),
  6: lesson('9 7 7 11 12 9 \n 10 8v 8v 12v 5v 10 \n 5 6 6 11 4 4', [7, 8]),
  7: lesson('9 11 7 7 12 9 \n 10 12 8 8 11 10 \n 5 6 6 4 4 5', [7, 8], {
    goal: { kind: 'dig', cells: [2, 9] },
  }),
  9: lesson('10 11 12 12 11 10 \n 7 7 8 8 9 9 \n 5 6 4 4 6 5', [7, 8, 9], {
    goal: { kind: 'road', from: 6, to: 11 },
  }),
  11: lesson('16 13 13 17 18 16 \n 15 14i 14i 18i 17 15 \n 10 11 12 12 11 10', [13, 14]),
  12: lesson('16 17 18 16 18 17 \n 9 14 15 9 8 8 \n 7 13 13 7 14 15', [13, 14], {
    shifts: ['down'],
  }),
  13: lesson('16 13 13 15 15 16 \n 17 14i 18 18i 14 17', [13, 15], {
    goal: { kind: 'free', mark: ICE },
  }),
  14: lesson('13* . 13 16 13 17 \n 15 13 14 13 18 15 \n 16 17 18 14 . 13', [13]),
  16: lesson('K . L L . K \n 20 L 19 21 L 20 \n 22 21 L L 19 22', [KEY, 19]),
  21: lesson('25f2 . 25 28 29 30 \n 27 26 26 30 29 28 \n 27f4 19 20 20 . 19', [25, 26, 27]),
  26: lesson('31 34 35 35 34 31 \n 32 33 26 26 33 32', [31, 32, 35], {
    shifts: ['part-horizontally', 'close-horizontally', 'close-horizontally'],
  }),
};
