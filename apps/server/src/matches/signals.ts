// Signals that tell a script's run from a person's. No human data is behind the thresholds: they
// are set between our three bots and simple scripts.
import { findBridge, findPairs, isGem, type Board, type Entry, type Pair } from '@raiders/engine';
import type { Signal } from '@raiders/protocol';
import type { Link } from './links.ts';

/** Fewer links than this tell nothing. */
const ENOUGH_LINKS = 24;
/**
 * People get stuck now and then. These are thresholds for the ratio of a run's longest gaps to its
 * mean gap.
 */
const STALLS = { few: 1.55, none: 1.37 };
/** In a shorter run, a person may have no stall by chance. */
const GAPS_TO_RULE_OUT_STALLS = 28;
const WORST_GAPS = 3;
/**
 * People take longer over harder links. One run measures that correlation noisily, so a low value
 * counts only beside a strong signal, and on its own only a clearly negative one does.
 */
const CORRELATION = { unproven: 0.5, contrary: -0.35 };
/** A run is `scanning` if this share of its links were the first available in some fixed order. */
const IN_ORDER = 0.85;

interface Choice extends Link {
  readonly open: readonly Pair[];
}

/** So many links in a row are enough to judge a pace by, however slow the rest of the run. */
const BURST = 12;

/** Whether some stretch of a log has its links closer together than a person can make them. */
export function hasBurst(log: readonly Entry[], minMsPerLink: number): boolean {
  const times = log.flatMap(({ command, at, clamped }) =>
    command.kind === 'link' && !clamped ? [at] : [],
  );
  const gaps = BURST - 1;
  return times.some((at, index) => at - (times[index - gaps] ?? -Infinity) < gaps * minMsPerLink);
}

export function signalsOf(links: readonly Link[]): Signal[] {
  if (links.length < ENOUGH_LINKS) return [];
  const choices = links.map((link) => ({ ...link, open: findPairs(link.board) }));
  const scanning = shareInOrder(choices) >= IN_ORDER;

  const timed = choices.filter(({ gapMs }) => gapMs !== null);
  if (timed.length < ENOUGH_LINKS) return scanning ? ['scanning'] : [];
  const gaps = timed.map(({ gapMs }) => Math.max(1, gapMs ?? 0));
  const stalls = mean([...gaps].sort((a, b) => b - a).slice(0, WORST_GAPS)) / mean(gaps);
  const timeCorrelation = correlation(timed.map(difficultyOf).map(Math.log), gaps.map(Math.log));
  const strong = scanning || (stalls < STALLS.none && gaps.length >= GAPS_TO_RULE_OUT_STALLS);

  const found: Record<Signal, boolean> = {
    even: stalls < STALLS.few,
    flat: timeCorrelation < (strong ? CORRELATION.unproven : CORRELATION.contrary),
    scanning,
  };
  return (Object.keys(found) as Signal[]).filter((signal) => found[signal]);
}

/**
 * A link is hard to find when there are many tiles, and the available links are few, long and bent.
 */
function difficultyOf({ board, open }: Choice): number {
  const ease = open.map((pair) => {
    const { length = 1, turns = 0 } = findBridge(board, ...pair) ?? {};
    return 1 / (length + turns);
  });
  return board.cells.filter(isGem).length / sum(ease);
}

/**
 * The orders that a script might scan in. Each maps a cell to its position; `last` is where the
 * previous link began.
 */
const SCANS: ((cell: number, board: Board, last: number) => number)[] = [
  (cell) => cell,
  (cell) => -cell,
  (cell, { rows, cols }) => (cell % cols) * rows + Math.floor(cell / cols),
  (cell, { cells }) => cells[cell] ?? 0,
  (cell, { cells }, last) => (cell - last + cells.length) % cells.length,
];

/**
 * The share of links that came first in the best-fitting scan, among links where there was a real
 * choice.
 */
function shareInOrder(choices: readonly Choice[]): number {
  const shares = SCANS.map((scan) => {
    const firsts = choices.flatMap(({ board, open, pair }, index) => {
      const last = Math.min(...(choices[index - 1]?.pair ?? [0]));
      const place = (cells: Pair) => scan(Math.min(...cells), board, last);
      return open.length < 3 ? [] : [Number(place(pair) === Math.min(...open.map(place)))];
    });
    return firsts.length < ENOUGH_LINKS / 2 ? 0 : mean(firsts);
  });
  return Math.max(...shares);
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]) => sum(values) / values.length;

/** Pearson's, and 0 where nothing varies. */
function correlation(xs: readonly number[], ys: readonly number[]): number {
  const covariance = (as: readonly number[], bs: readonly number[]) =>
    mean(as.map((a, index) => a * (bs[index] ?? 0))) - mean(as) * mean(bs);
  const spread = Math.sqrt(covariance(xs, xs) * covariance(ys, ys));
  return spread > 1e-6 ? covariance(xs, ys) / spread : 0;
}
