import type { Game } from '@raiders/engine';
import { SPRINT_RUNS } from '@raiders/protocol';

/**
 * Milliseconds behind the best run, as of the last link. It grows while the next link is overdue.
 */
export function behindBy(
  splits: readonly number[],
  { links, lastLinkAt }: Pick<Game, 'links' | 'lastLinkAt'>,
  now: number,
): number {
  return Math.max(lastLinkAt - (splits[links - 1] ?? 0), now - (splits[links] ?? Infinity));
}

/** How many more clears an average needs: five runs in a row, of which at most one has no time. */
export function runsToAverage(times: readonly (number | null)[]): number {
  const lastButOneMiss =
    times.flatMap((time, index) => (time === null ? [index] : [])).at(-2) ?? -1;
  return Math.max(0, SPRINT_RUNS - (times.length - 1 - lastButOneMiss));
}
