import { DAY_MS } from '../ops/time.ts';

/** The UTC date, as `2027-01-31`. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** A streak is alive until a whole day has been missed. */
export function streakOf(days: ReadonlySet<string>, now: number): number {
  const last = days.has(dayOf(now)) ? now : now - DAY_MS;
  let streak = 0;
  while (days.has(dayOf(last - streak * DAY_MS))) streak++;
  return streak;
}
