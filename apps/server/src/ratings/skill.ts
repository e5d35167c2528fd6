// The arithmetic of ratings.
import { BOT_RATINGS, MIDDLE_RATING, type Comparison } from '@raiders/engine';
import { rate, rating } from 'openskill';

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

/** `dayOld` is the established rating of 24 hours ago, if there was one. */
type SkillWithHistory = Skill & { readonly dayOld: Skill | null };

export const NEWCOMER = { ...rating(), number: 0 };
/**
 * Accounts are free, so beating new ones must not lift a rating for ever. A live win lifts a player
 * at most to `open`, or to `lead` above the rating that their rival already had a day ago.
 */
const CEILING = { open: 1700, lead: 400 };
const POINTS_PER_MU = 40;

/** OpenSkill's mean in points, on a scale like that of chess. */
export const ratingOf = ({ mu }: { mu: number }): number =>
  Math.max(0, Math.round(MIDDLE_RATING + POINTS_PER_MU * (mu - NEWCOMER.mu)));
export const muOf = (value: number): number =>
  NEWCOMER.mu + (value - MIDDLE_RATING) / POINTS_PER_MU;

export function skillsAfter(
  a: SkillWithHistory,
  b: SkillWithHistory,
  places: [number, number],
): [Skill, Skill] {
  const [[newA], [newB]] = rate([[a], [b]], { rank: places });
  function capped({ mu, sigma }: Skill, old: Skill, { dayOld }: SkillWithHistory): Skill {
    const ceiling = Math.max(CEILING.open, dayOld ? ratingOf(dayOld) + CEILING.lead : 0);
    return { mu: Math.min(mu, Math.max(old.mu, muOf(ceiling))), sigma };
  }
  return [capped(newA, a, b), capped(newB, b, a)];
}

/** In points, as standard deviations: how far one run strays from its player's strength. */
const RUN_SPREAD = 280;
/** How far that strength may move between two races. It keeps an old rating able to follow. */
const DRIFT = 20;
/** A run counts as at most this many standard deviations from what was expected. */
const MOST_SURPRISE = 2;

/**
 * A step of a Kalman filter toward the strength that a run showed against a recording. That
 * strength comes from times alone, measured against a bot's in the end. So no account can give
 * points away, and no ceiling is needed.
 */
export function skillAfterRun(old: Skill, { won, strength }: Comparison): Skill {
  const variance = (POINTS_PER_MU * old.sigma) ** 2 + DRIFT ** 2;
  const gain = variance / (variance + RUN_SPREAD ** 2);
  const most = MOST_SURPRISE * Math.sqrt(variance + RUN_SPREAD ** 2);
  const surprise = strength - ratingOf(old);
  const change = gain * clamp(surprise, -most, most);
  // The rival is a little stronger or weaker than the player, but a win must never cost points.
  const value = ratingOf(old) + (won ? Math.max(1, change) : Math.min(-1, change));
  // A run that was clamped or resigned does not make the rating more certain.
  const sigma =
    Math.abs(surprise) > most ? old.sigma : Math.sqrt(variance * (1 - gain)) / POINTS_PER_MU;
  return { mu: muOf(clamp(value, 0, BOT_RATINGS.max)), sigma };
}

const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));
