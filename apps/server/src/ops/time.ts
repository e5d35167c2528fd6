export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
export const WEEK_MS = 7 * DAY_MS;

/** The time that all nodes agree on. */
export interface WallClock {
  /** Whole milliseconds since 1970. */
  now(): number;
}

/** The UTC date, as `2027-01-31`. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The date of the Monday that began the UTC week. */
export const weekOf = (time: number): string =>
  dayOf(time - ((new Date(time).getUTCDay() + 6) % 7) * DAY_MS);
