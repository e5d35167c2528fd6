// Times to beat. They are set from the bots: `npm run difficulty` prints them, and a test checks them.
export const MEDALS = ['bronze', 'silver', 'gold', 'master'] as const;
export type Medal = (typeof MEDALS)[number];

/** In seconds, in the order of `MEDALS`. */
export type MedalTimes = readonly number[];

/** For an average of five. */
export const SPRINT_MEDALS: MedalTimes = [210, 103, 69, 46];

/** By level number. They are apart from the levels so that the first level need not load them. */
const LEVEL_MEDALS: Readonly<Record<number, MedalTimes>> = {
  1: [37, 19, 13, 9],
  2: [57, 28, 19, 13],
  3: [69, 34, 23, 16],
  4: [81, 41, 28, 19],
  5: [102, 52, 35, 24],
  6: [89, 44, 30, 20],
  7: [98, 50, 33, 22],
  8: [112, 56, 37, 25],
  9: [134, 66, 44, 30],
  10: [145, 72, 49, 33],
  11: [99, 49, 34, 23],
  12: [162, 80, 53, 35],
  13: [180, 89, 60, 40],
  14: [180, 93, 62, 42],
  15: [240, 136, 89, 58],
  16: [190, 93, 62, 42],
  17: [210, 124, 82, 54],
  18: [240, 152, 100, 66],
  19: [220, 148, 97, 63],
  20: [290, 188, 123, 80],
  21: [200, 101, 67, 45],
  22: [200, 133, 89, 59],
  23: [270, 195, 129, 85],
  24: [250, 189, 124, 82],
  25: [280, 217, 141, 91],
  26: [210, 124, 83, 56],
  27: [220, 166, 109, 72],
  28: [240, 187, 121, 78],
  29: [270, 220, 141, 90],
  30: [250, 210, 136, 88],
  31: [420, 363, 236, 154],
};

export const medalsOfLevel = (number: number): MedalTimes => LEVEL_MEDALS[number] ?? [];

/** How many of the medals a time wins. It has to be under a medal's time. */
const countWon = (times: MedalTimes, timeMs: number | null) =>
  times.filter((seconds) => timeMs !== null && timeMs < 1000 * seconds).length;

/** The best medal that a time wins. */
export const medalOf = (times: MedalTimes, timeMs: number | null): Medal | undefined =>
  MEDALS[countWon(times, timeMs) - 1];

/** The next medal for somebody with this best, unless they have all four. */
export function nextMedal(times: MedalTimes, bestMs: number | null) {
  const won = countWon(times, bestMs);
  const [medal, seconds = 0] = [MEDALS[won], times[won]];
  return medal && { medal, timeMs: 1000 * seconds };
}
