import { findLevel } from '@raiders/engine';
import { dailyLeaderboard, levelLeaderboard } from '@raiders/protocol';
import { isDay, today } from '$lib/kit/dates.ts';

export type LeaderboardId =
  | { kind: 'campaign' | 'sprint' | 'expedition' | 'rating' }
  | { kind: 'level'; level: number; edition: number }
  | { kind: 'daily'; day: string };

/** Anything unknown is the campaign's leaderboard, so that a mistyped link still leads somewhere. */
export function parseLeaderboardName(name: string): LeaderboardId {
  const [, level = 0, edition = 1] = /^level-(\d+)(?:-v([1-9]))?$/.exec(name) ?? [];
  const day = /^daily-(\d{4}-\d\d-\d\d)$/.exec(name)?.[1];
  if (Number(edition) <= (findLevel(Number(level))?.edition ?? 0))
    return { kind: 'level', level: Number(level), edition: Number(edition) };
  if (day && isDay(day)) return { kind: 'daily', day };
  if (name.startsWith('daily')) return { kind: 'daily', day: today() };
  return {
    kind: (['rating', 'sprint', 'expedition'] as const).find((kind) => kind === name) ?? 'campaign',
  };
}

export function formatLeaderboardName(leaderboard: LeaderboardId): string {
  if (leaderboard.kind === 'level') return levelLeaderboard(leaderboard.level, leaderboard.edition);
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
