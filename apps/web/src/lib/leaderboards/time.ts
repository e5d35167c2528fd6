import { formatDuration } from '$lib/i18n/format.ts';

/** "1:05.32". As on a stopwatch, it is cut rather than rounded. */
export const formatTime = (ms: number): string =>
  `${formatDuration(ms)}.${String(Math.floor(ms / 10) % 100).padStart(2, '0')}`;

/** Which of five times an average leaves out: the best and the worst. Null is the worst of all. */
export function droppedOf(times: readonly (number | null)[]): number[] {
  const values = times.map((time) => time ?? Infinity);
  return [values.indexOf(Math.min(...values)), values.lastIndexOf(Math.max(...values))];
}
