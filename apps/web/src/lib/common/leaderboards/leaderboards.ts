import { findLevel, type ScoreEntry } from '@raiders/engine';
import { dailyLeaderboard, Leaderboard, levelLeaderboard, type InputOf } from '@raiders/protocol';
import { addDays, today } from '$lib/kit/dates.ts';
import { formatNumber, formatTime } from '$lib/kit/format.ts';
import { t } from '$lib/kit/i18n.svelte.ts';
import { api } from '$lib/session/api.ts';

export type LeaderboardId =
  | { kind: 'campaign' | 'sprint' | 'expedition' | 'rating' }
  | { kind: 'level'; level: number }
  | { kind: 'daily'; day: string };

/** Anything unknown is the campaign's leaderboard, so that a mistyped link still leads somewhere. */
export function parseLeaderboardName(name: string): LeaderboardId {
  const level = Number(/^level-(\d+)$/.exec(name)?.[1]);
  const day = /^daily-(\d{4}-\d\d-\d\d)$/.exec(name)?.[1];
  if (findLevel(level)) return { kind: 'level', level };
  if (day && Date.parse(day) && addDays(day, 0) === day) return { kind: 'daily', day };
  if (name.startsWith('daily')) return { kind: 'daily', day: today() };
  return {
    kind: (['rating', 'sprint', 'expedition'] as const).find((kind) => kind === name) ?? 'campaign',
  };
}

export function formatLeaderboardName(leaderboard: LeaderboardId): string {
  if (leaderboard.kind === 'level') return levelLeaderboard(leaderboard.level);
  // Today's is requested as plain "daily", so that the server's clock decides the day.
  if (leaderboard.kind === 'daily' && leaderboard.day !== today())
    return dailyLeaderboard(leaderboard.day);
  return leaderboard.kind;
}

/** Whether it has a ranking for this week as well as for all time. */
export const isWeekly = ({ kind }: LeaderboardId): boolean =>
  kind === 'sprint' || kind === 'expedition';

/** Where a place on this leaderboard is earned. */
export function playPath(leaderboard: LeaderboardId): string {
  if (leaderboard.kind === 'level') return `/campaign/${leaderboard.level}`;
  return leaderboard.kind === 'rating' ? '/race' : `/${leaderboard.kind}`;
}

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
  'among' | 'by' | 'period'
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
