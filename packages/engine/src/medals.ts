// Times to beat. They are set from the bots: `npm run difficulty` prints them, and a test checks them.
export const MEDALS = ['bronze', 'silver', 'gold', 'master'] as const;
export type Medal = (typeof MEDALS)[number];

/** In seconds, in the order of `MEDALS`. */
export type MedalTimes = readonly number[];

/** For an average of five. */
export const SPRINT_MEDALS: MedalTimes = [210, 103, 69, 46];

/** How many of the medals a time wins. It has to be under a medal's time. */
export const countMedals = (times: MedalTimes, timeMs: number | null) =>
  times.filter((seconds) => timeMs !== null && timeMs < 1000 * seconds).length;

/** The best medal that a time wins. */
export const medalOf = (times: MedalTimes, timeMs: number | null): Medal | undefined =>
  MEDALS[countMedals(times, timeMs) - 1];

/** The next medal for somebody with this best, unless they have all four. */
export function nextMedal(times: MedalTimes, bestMs: number | null) {
  const won = countMedals(times, bestMs);
  const [medal, seconds = 0] = [MEDALS[won], times[won]];
  return medal && { medal, timeMs: 1000 * seconds };
}
