export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** The time that all nodes agree on. */
export interface WallClock {
  /** Whole milliseconds since 1970. */
  now(): number;
}
