import { findLevel } from '@raiders/engine';
import { dailyLeaderboard, levelLeaderboard } from '@raiders/protocol';
import { serverNow } from '$lib/session/clock.svelte.ts';

export type Board =
  | { kind: 'campaign' | 'sprint' | 'expedition' | 'rating' }
  | { kind: 'level'; level: number }
  | { kind: 'daily'; day: string };

const DAY_MS = 86_400_000;

const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);

export const today = (): string => dayAt(serverNow());
export const addDays = (day: string, days: number): string =>
  dayAt(Date.parse(day) + days * DAY_MS);

/** Anything unknown is the campaign's board, so that a mistyped link still leads somewhere. */
export function parseBoardName(name: string): Board {
  const level = Number(/^level-(\d+)$/.exec(name)?.[1]);
  const day = /^daily-(\d{4}-\d\d-\d\d)$/.exec(name)?.[1];
  if (findLevel(level)) return { kind: 'level', level };
  if (day && Date.parse(day) && addDays(day, 0) === day) return { kind: 'daily', day };
  if (name.startsWith('daily')) return { kind: 'daily', day: today() };
  return {
    kind: (['rating', 'sprint', 'expedition'] as const).find((kind) => kind === name) ?? 'campaign',
  };
}

export function formatBoardName(board: Board): string {
  if (board.kind === 'level') return levelLeaderboard(board.level);
  // Today goes by its plain name, so that the server's clock says which day that is.
  if (board.kind === 'daily' && board.day !== today()) return dailyLeaderboard(board.day);
  return board.kind;
}

/** It has this week's ranking beside that of all time. */
export const isWeekly = ({ kind }: Board): boolean => kind === 'sprint' || kind === 'expedition';

/** Where a place on this board is earned. */
export function playPath(board: Board): string {
  if (board.kind === 'level') return `/campaign/${board.level}`;
  return board.kind === 'rating' ? '/race' : `/${board.kind}`;
}
