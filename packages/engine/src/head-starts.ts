// How much of the board to clear for each racer, so that all would finish together.
import type { Game, Pair } from './types.ts';

/** What earlier rounds say of a racer. */
export interface Form {
  /** The logarithm of their speed. Only the differences within one room mean anything. */
  readonly level: number;
  readonly rounds: number;
}

/** The last pairs are the quickest to find: clearing a share of a board takes that share to this power. */
const WORK_POWER = 1.2;
/** The latest round counts for at least this much, so that a child who gets better is followed. */
const LEAST_WEIGHT = 0.25;
/** Fewer links than this say nothing of a racer's speed. */
const FEWEST_LINKS = 2;
/** Shares of the board. Less is within the luck of one round, and more would leave no game. */
const SMALLEST = 0.08;
const LARGEST = 0.85;

type Played = Pick<Game, 'pairs' | 'links' | 'lastLinkAt' | 'resigned'>;

/** The level shown in one run, which began with `spared` pairs gone. */
export function levelOf({ pairs, links, lastLinkAt, resigned }: Played, spared = 0): number | null {
  if (resigned || links < FEWEST_LINKS) return null;
  const work = (left: number) => pairs * (Math.max(0, left) / pairs) ** WORK_POWER;
  return Math.log((work(pairs - spared) - work(pairs - spared - links)) / Math.max(1, lastLinkAt));
}

/** Each racer's form after a round, by seat. */
export function nextForms(
  forms: readonly (Form | undefined)[],
  levels: readonly (number | null)[],
): (Form | undefined)[] {
  // A hard board slows everybody, which those who were known before give the measure of.
  const slips = levels.flatMap((level, seat) => {
    const form = forms[seat];
    return form && level !== null ? [form.level - level] : [];
  });
  const hardness = slips.reduce((sum, slip) => sum + slip, 0) / Math.max(1, slips.length);
  return levels.map((shown, seat) => {
    if (shown === null) return forms[seat];
    const { level = 0, rounds = 0 } = forms[seat] ?? {};
    const weight = Math.max(LEAST_WEIGHT, 1 / (rounds + 1));
    return { level: level + weight * (shown + hardness - level), rounds: rounds + 1 };
  });
}

/** The share of the board that each seat is spared. Nobody is spared any before their first round. */
export function headStartShares(forms: readonly (Form | undefined)[]): number[] {
  const best = Math.max(...forms.map((form) => form?.level ?? -Infinity));
  return forms.map((form) => {
    const share = form ? 1 - Math.exp((form.level - best) / WORK_POWER) : 0;
    return share < SMALLEST ? 0 : Math.min(share, LARGEST);
  });
}

/** The first links of the deal's own solution, so that what is left can be cleared. */
export const headStartOf = (solution: readonly Pair[], share: number): readonly Pair[] =>
  solution.slice(0, Math.round(share * solution.length));
