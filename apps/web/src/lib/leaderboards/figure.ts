import { formatNumber } from '$lib/i18n/format.ts';
import type { ScoreEntry } from '@raiders/engine';
import { formatTime } from './time.ts';
import { words } from './words.ts';

/** What an entry is ranked by first. */
export function figureOf({ score, timeMs, depth }: ScoreEntry): string {
  if (depth !== undefined) return words.t.boards(depth);
  return timeMs === undefined ? formatNumber(score) : formatTime(timeMs);
}
