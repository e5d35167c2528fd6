import { gemOf, isGem, markOf, pointOf } from './board.ts';
import {
  EMPTY,
  ICE,
  VEIL,
  type Board,
  type Tile,
  type Pair,
  type PairRefusal,
  type Point,
} from './types.ts';

/**
 * Every path of at most two turns is two parallel legs, one from each tile, and a bridge between
 * them. A leg or the bridge may have length zero.
 */
interface Bridge {
  readonly along: 'row' | 'col';
  /** The row or column that the bridge lies on. */
  readonly line: number;
  readonly length: number;
  readonly turns: number;
}

interface PairVerdict {
  readonly refusal: PairRefusal | null;
  /** Set for a pair that links. */
  readonly bridge: Bridge | null;
}

const NOT_A_PAIR: PairVerdict = { refusal: 'not-a-pair', bridge: null };
const NO_PATH: PairVerdict = { refusal: 'no-path', bridge: null };
const FROZEN: PairVerdict = { refusal: 'frozen', bridge: null };
const VEILED: PairVerdict = { refusal: 'veiled', bridge: null };
const BOMBED: PairVerdict = { refusal: null, bridge: null };

/** Whether two cells may be taken. The rules, hints, bots and the screen all ask here. */
export function judgePair(
  board: Board,
  from: number,
  to: number,
  by: 'link' | 'bomb' = 'link',
): PairVerdict {
  const marks = markOf(board.cells[from] ?? EMPTY) | markOf(board.cells[to] ?? EMPTY);
  // Checked first, so that the answer does not reveal what is under the veil.
  if (marks & VEIL) return VEILED;
  if (!isPair(board, from, to)) return NOT_A_PAIR;
  if (marks & ICE) return FROZEN;
  if (by === 'bomb') return BOMBED;
  const bridge = findBridge(board, from, to);
  return bridge ? { refusal: null, bridge } : NO_PATH;
}

/** The best path between two equal gems, as start, corners and end; `null` if there is none. */
export function findLink(board: Board, from: number, to: number): Point[] | null {
  const { bridge } = judgePair(board, from, to);
  if (!bridge) return null;
  const start = pointOf(board, from);
  const end = pointOf(board, to);
  if (bridge.turns === 0) return [start, end];
  const { along, line } = bridge;
  const corners = [start, end]
    .filter((point) => point[along] !== line)
    .map(({ row, col }) => (along === 'row' ? { row: line, col } : { row, col: line }));
  return [start, ...corners, end];
}

export function isPair({ cells }: Board, from: number, to: number): boolean {
  return from !== to && isGem(cells[from]) && gemOf(cells[from]) === gemOf(cells[to] ?? EMPTY);
}

/** The pairs that link now, in reading order, up to `limit` of them. */
export function findPairs(board: Board, limit = Infinity): Pair[] {
  const { cells } = board;
  const pairs: Pair[] = [];
  for (let from = 0; from < cells.length; from++) {
    const gem = gemOf(cells[from] as Tile);
    if (!isGem(gem)) continue;
    for (let to = from + 1; to < cells.length; to++) {
      if (gemOf(cells[to] as Tile) !== gem) continue;
      if (judgePair(board, from, to).bridge && pairs.push([from, to]) === limit) return pairs;
    }
  }
  return pairs;
}

/** The shortest way between two cells, then the one with fewest turns, whatever they hold. */
export function findBridge(board: Board, from: number, to: number): Bridge | null {
  return scan(board, from, to, 'col', scan(board, from, to, 'row', null));
}

/** Tries each row (or column) that both legs reach, and keeps any bridge that beats `best`. */
function scan(board: Board, from: number, to: number, along: Bridge['along'], best: Bridge | null) {
  const { rows, cols, cells } = board;
  const byRow = along === 'row';
  const lines = byRow ? rows : cols;
  const legStep = byRow ? cols : 1;
  const bridgeStep = byRow ? 1 : cols;
  const fromLine = byRow ? Math.floor(from / cols) : from % cols;
  const toLine = byRow ? Math.floor(to / cols) : to % cols;
  // Where each leg would meet line 0.
  const fromBase = from - fromLine * legStep;
  const toBase = to - toLine * legStep;
  const span = Math.abs(fromBase - toBase) / bridgeStep;

  const first = Math.max(
    fromLine - reach(cells, from, -legStep, fromLine),
    toLine - reach(cells, to, -legStep, toLine),
  );
  const last = Math.min(
    fromLine + reach(cells, from, legStep, lines - 1 - fromLine),
    toLine + reach(cells, to, legStep, lines - 1 - toLine),
  );
  for (let line = first; line <= last; line++) {
    const length = Math.abs(line - fromLine) + span + Math.abs(line - toLine);
    const turns = span === 0 ? 0 : Number(line !== fromLine) + Number(line !== toLine);
    if (best && (length - best.length || turns - best.turns) >= 0) continue;
    const onRing = line < 0 || line === lines;
    const corner = Math.min(fromBase, toBase) + line * legStep;
    if (onRing || reach(cells, corner, bridgeStep, span - 1) >= span) {
      best = { along, line, length, turns };
    }
  }
  return best;
}

/**
 * How many empty cells lie in one direction from a cell. If all `room` cells are empty, the ring
 * outside counts as one more.
 */
function reach(cells: Board['cells'], cell: number, step: number, room: number): number {
  for (let distance = 1; distance <= room; distance++) {
    if (cells[cell + distance * step] !== EMPTY) return distance - 1;
  }
  return room + 1;
}
