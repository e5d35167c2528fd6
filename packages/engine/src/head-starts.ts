// How much of the board to clear for each racer, so that all would finish together.
import type { Game, Pair } from './types.ts';

/** A racer's speed, as estimated from earlier rounds. */
export interface PaceEstimate {
  /** The logarithm of their speed. Only the differences within one room mean anything. */
  readonly logSpeed: number;
  readonly rounds: number;
}

/**
 * The last pairs are the quickest to find, so the work left is modelled as the share of pairs left,
 * raised to this power.
 */
const WORK_POWER = 1.2;
/**
 * The latest round counts for at least this much, so that the estimate follows a racer who
 * improves.
 */
const LEAST_WEIGHT = 0.25;
/** Fewer links than this say nothing of a racer's speed. */
const FEWEST_LINKS = 2;
/**
 * The bounds of a head start, as shares of the board. Less is within the luck of one round, and
 * more would leave no game.
 */
const SMALLEST = 0.08;
const LARGEST = 0.85;

type RunFigures = Pick<Game, 'pairs' | 'links' | 'lastLinkAt' | 'resigned'>;

/** The logarithm of the speed shown in one run, which began with `spared` pairs gone. */
export function logSpeedOf(
  { pairs, links, lastLinkAt, resigned }: RunFigures,
  spared = 0,
): number | null {
  if (resigned || links < FEWEST_LINKS) return null;
  const work = (left: number) => pairs * (Math.max(0, left) / pairs) ** WORK_POWER;
  return Math.log((work(pairs - spared) - work(pairs - spared - links)) / Math.max(1, lastLinkAt));
}

/** Each racer's estimate after a round, by seat. */
export function nextPaceEstimates(
  paceEstimates: readonly (PaceEstimate | undefined)[],
  logSpeeds: readonly (number | null)[],
): (PaceEstimate | undefined)[] {
  // A hard board slows everybody. Measure that by the racers who already had an estimate, and
  // correct for it.
  const shortfalls = logSpeeds.flatMap((logSpeed, seat) => {
    const estimate = paceEstimates[seat];
    return estimate && logSpeed !== null ? [estimate.logSpeed - logSpeed] : [];
  });
  const hardness =
    shortfalls.reduce((sum, shortfall) => sum + shortfall, 0) / Math.max(1, shortfalls.length);
  return logSpeeds.map((shown, seat) => {
    if (shown === null) return paceEstimates[seat];
    const { logSpeed = 0, rounds = 0 } = paceEstimates[seat] ?? {};
    const weight = Math.max(LEAST_WEIGHT, 1 / (rounds + 1));
    return { logSpeed: logSpeed + weight * (shown + hardness - logSpeed), rounds: rounds + 1 };
  });
}

/**
 * The share of the board that each seat's head start clears. Nobody has one before their first
 * round.
 */
export function headStartShares(
  paceEstimates: readonly (Pick<PaceEstimate, 'logSpeed'> | undefined)[],
): number[] {
  const best = Math.max(...paceEstimates.map((estimate) => estimate?.logSpeed ?? -Infinity));
  return paceEstimates.map((estimate) => {
    const share = estimate ? 1 - Math.exp((estimate.logSpeed - best) / WORK_POWER) : 0;
    return share < SMALLEST ? 0 : Math.min(share, LARGEST);
  });
}

/** The first links of the deal's own solution, so that what is left can be cleared. */
export const headStartOf = (solution: readonly Pair[], share: number): readonly Pair[] =>
  solution.slice(0, Math.round(share * solution.length));

/** A form rests on the best few of a player's latest tries. */
export const FORM_TRIES = { best: 5, latest: 28 };

/**
 * The best five of many tries owe more to luck than the best five of a few. So the form is lowered
 * by the number of tries that are `within` this much of them, up to `most`. A slower try changes
 * nothing.
 */
const LUCK = { within: 0.25, most: 18, weight: 0.14 };

/** A player's form, from the `logSpeedOf` each recent try. There is none before the fifth. */
export function formOf(logSpeeds: readonly number[]): number | null {
  const { best } = FORM_TRIES;
  if (logSpeeds.length < best) return null;
  const fastest = [...logSpeeds].sort((a, b) => b - a).slice(0, best);
  const mean = fastest.reduce((sum, speed) => sum + speed, 0) / best;
  const close = logSpeeds.filter((speed) => speed > mean - LUCK.within).length;
  return mean - LUCK.weight * Math.log(Math.min(Math.max(close, best), LUCK.most) / best);
}
