import { openRun, type Run } from '@raiders/client';
import { EMPTY, startGame } from '@raiders/engine';
import type { MatchView } from '@raiders/protocol';

/** Stands in for a run until its board is dealt, so that the screen is ready when it is. */
export function blankRun({ rules, rows, cols, pairs }: MatchView): Run {
  const board = { rows, cols, cells: Array<number>(rows * cols).fill(EMPTY) };
  return openRun({ ...startGame(rules, board), pairs, pairsLeft: pairs });
}
