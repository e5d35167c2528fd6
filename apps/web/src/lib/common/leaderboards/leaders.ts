import type { ScoreEntry } from '@raiders/engine';
import { type Leaderboard, type InputOf } from '@raiders/protocol';
import { formatNumber, formatTime } from '$lib/kit/format.ts';
import { t } from '$lib/kit/i18n.svelte.ts';
import { api } from '$lib/session/api.ts';

/** The main figure of an entry, as text: its depth, time or score. */
export function figureOf({ score, timeMs, depth }: ScoreEntry): string {
  if (depth !== undefined) return t.leaderboards.boards(depth);
  return timeMs === undefined ? formatNumber(score) : formatTime(timeMs);
}

/**
 * The indexes of the best and the worst time, which an average leaves out. Null counts as worst.
 */
export function droppedOf(times: readonly (number | null)[]): number[] {
  const values = times.map((time) => time ?? Infinity);
  return [values.indexOf(Math.min(...values)), values.lastIndexOf(Math.max(...values))];
}

/** Which view of a leaderboard is wanted. */
export type Query = Pick<
  InputOf<'GET /api/leaderboards/:board'>['query'],
  'among' | 'club' | 'by' | 'period'
>;

const TOP_FEW = 5;

/** The top of a leaderboard, for `Leaders.svelte`. */
export const fetchLeaders = (
  leaderboard: string,
  query: Pick<Query, 'among'> | Pick<Query, 'period'>,
): Promise<Leaderboard> =>
  api('GET /api/leaderboards/:board', {
    params: { board: leaderboard },
    query: { ...query, limit: TOP_FEW },
  });
