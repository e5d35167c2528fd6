import { SPRINT_RUNS } from '@raiders/protocol';

/** The mean of the middle three of five. Null is the worst time, so two of them leave no average. */
export function averageOf(times: readonly (number | null)[]): number | null {
  if (times.length !== SPRINT_RUNS) return null;
  const finished = times.filter((time) => time !== null).sort((a, b) => a - b);
  if (finished.length < SPRINT_RUNS - 1) return null;
  const middle = finished.slice(1, SPRINT_RUNS - 1);
  return Math.round(middle.reduce((sum, time) => sum + time) / middle.length);
}
