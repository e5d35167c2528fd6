import type { Game } from '@raiders/engine';
import { SPRINT_RUNS } from '@raiders/protocol';

/** How far behind the best run this one is: as of its last link, or more once the next is overdue. */
export function behindBy(
  splits: readonly number[],
  { links, lastLinkAt }: Pick<Game, 'links' | 'lastLinkAt'>,
  now: number,
): number {
  return Math.max(lastLinkAt - (splits[links - 1] ?? 0), now - (splits[links] ?? Infinity));
}

/** How many more clears until five in a row hold at most one run without a time. */
export function runsToAverage(times: readonly (number | null)[]): number {
  const lastButOneMiss =
    times.flatMap((time, index) => (time === null ? [index] : [])).at(-2) ?? -1;
  return Math.max(0, SPRINT_RUNS - (times.length - 1 - lastButOneMiss));
}
