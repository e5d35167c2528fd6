import type { Game } from '@raiders/engine';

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
