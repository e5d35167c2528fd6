import { DAY_MS, dayOf } from '../ops/time.ts';

/** A streak is alive until a whole day has been missed. */
export function streakOf(days: ReadonlySet<string>, now: number): number {
  const last = days.has(dayOf(now)) ? now : now - DAY_MS;
  let streak = 0;
  while (days.has(dayOf(last - streak * DAY_MS))) streak++;
  return streak;
}
