import type { Attack } from '@raiders/engine';
import { bell, block, drum, gong, phrase, pluck, type Note } from '$lib/kit/sound/cues.ts';

export const SOUNDS = {
  earned: phrase(bell, [10, 13, 15], 0.05, 0.12, 0.14),
  fired: [{ ...pluck(3, 0, 0.28, 0.35), bend: 3 }, drum(0, 0, 0.2, 0.2)],
  alarm: phrase(block, [11, 9, 11, 9], 0.13, 0, 0.26),
  scored: [drum(1, 0, 0.3, 0.25), bell(13, 0.05, 0.16)],
  warded: [bell(15, 0, 0.26, 1.2), bell(12, 0.02, 0.18), block(10)],

  // Grains that rattle down onto the board.
  sandstorm: [
    drum(-5, 0, 0.3, 0.9),
    ...phrase(block, [14, 11, 13, 9, 12, 8, 10, 6, 7, 4], 0.045, 0, 0.16),
  ],
  // A phrase, and its reflection.
  mirage: phrase(bell, [7, 9, 11, 13, 11, 9, 7], 0.07, 0, 0.15).map((note) => ({
    ...note,
    bend: 0.94,
  })),
  // A stamp comes down.
  seal: [drum(-4, 0, 0.5), gong(-8, 0.03, 0.28, 2.2)],
  amulet: [...phrase(pluck, [5, 8, 10], 0.06), bell(15, 0.2, 0.14, 1.4)],
} satisfies Record<Attack, Note[]> & Record<string, Note[]>;
