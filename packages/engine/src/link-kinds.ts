import { distance } from './board.ts';
import { findLink, findPairs } from './link.ts';
import type { Board, Pair } from './types.ts';

/** How a link runs, from the easiest to see. */
export const LINK_KINDS = ['neighbours', 'straight', 'one-turn', 'two-turns', 'outside'] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

export function linkKindOf(board: Board, pair: Pair): LinkKind {
  const { rows, cols } = board;
  const path = findLink(board, ...pair) ?? [];
  if (path.some(({ row, col }) => row < 0 || col < 0 || row === rows || col === cols))
    return 'outside';
  if (path.length !== 2) return path.length === 3 ? 'one-turn' : 'two-turns';
  return distance(board, ...pair) === 1 ? 'neighbours' : 'straight';
}

/** The links that are open, with the easiest kinds first. */
export const linksByKind = (board: Board): { pair: Pair; kind: LinkKind }[] =>
  findPairs(board)
    .map((pair) => ({ pair, kind: linkKindOf(board, pair) }))
    .sort((a, b) => LINK_KINDS.indexOf(a.kind) - LINK_KINDS.indexOf(b.kind));
