import { findBridge, findPairs, type Board, type Pair } from '@raiders/engine';

/** More routes than this at once are a tangle. */
const PAGE_SIZE = 5;

export interface OpenLinks {
  readonly pairs: readonly Pair[];
  /** How many of the `total` come before these. */
  readonly first: number;
  readonly total: number;
}

/** A page of the links that are open, shortest first. After the last page comes the first. */
export function openLinks(board: Board, page: number): OpenLinks {
  const length = (pair: Pair) => findBridge(board, ...pair)?.length ?? 0;
  const all = findPairs(board).sort((a, b) => length(a) - length(b));
  const first = (page % Math.max(1, Math.ceil(all.length / PAGE_SIZE))) * PAGE_SIZE;
  return { pairs: all.slice(first, first + PAGE_SIZE), first, total: all.length };
}
