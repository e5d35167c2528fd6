import { openRun, type Run } from '@raiders/client';
import { EMPTY, startGame } from '@raiders/engine';
import type { MatchView } from '@raiders/protocol';

/** Stands in for a run until its board is dealt, so that the screen is ready when it is. */
export function blankRun({ rules, rows, cols, seats }: MatchView): Run {
  // Its outline tells which way up the board will be.
  const outline = [...(seats[0]?.progress.shape ?? '')].map((cell) => (cell === 'o' ? 1 : EMPTY));
  const board = { rows, cols, cells: outline.map(() => EMPTY) };
  return openRun({ ...startGame(rules, { rows, cols, cells: outline }), board });
}
