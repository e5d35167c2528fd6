// The arithmetic of ratings.
import { rate, rating } from 'openskill';

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

/** `dayOld` is the established rating of 24 hours ago, if there was one. */
type Standing = Skill & { readonly dayOld: Skill | null };

export const NEWCOMER = { ...rating(), number: 0 };
/**
 * Accounts are free, so beating new ones must not lift a rating for ever. A win lifts a player at
 * most to `open`, or to `lead` above the rating that their rival already had a day ago.
 */
const CEILING = { open: 1700, lead: 400 };
const SCALE = { newcomer: 1500, perMu: 40 };

/** OpenSkill's mean on the scale that players know from chess: a newcomer has 1500. */
export const shown = ({ mu }: { mu: number }): number =>
  Math.max(0, Math.round(SCALE.newcomer + SCALE.perMu * (mu - NEWCOMER.mu)));
const muOf = (value: number) => NEWCOMER.mu + (value - SCALE.newcomer) / SCALE.perMu;

export function skillsAfter(a: Standing, b: Standing, places: [number, number]): [Skill, Skill] {
  const [[newA], [newB]] = rate([[a], [b]], { rank: places });
  function capped({ mu, sigma }: Skill, old: Skill, { dayOld }: Standing): Skill {
    const ceiling = Math.max(CEILING.open, dayOld ? shown(dayOld) + CEILING.lead : 0);
    return { mu: Math.min(mu, Math.max(old.mu, muOf(ceiling))), sigma };
  }
  return [capped(newA, a, b), capped(newB, b, a)];
}
