import type { Level } from '../types.ts';

/**
 * What earned stars and medals in each level's earlier editions, oldest first. Games that began on
 * them are still finished, and their medals still shown, so these never change.
 */
export const FORMER_EDITIONS: Readonly<Record<number, readonly Pick<Level, 'stars' | 'medals'>[]>> =
  {
    2: [{ stars: [5500, 10_300], medals: [57, 28, 19, 13] }],
    3: [{ stars: [6500, 12_400], medals: [69, 34, 23, 16] }],
    4: [{ stars: [7300, 15_200], medals: [81, 41, 28, 19] }],
    5: [{ stars: [7700, 15_900], medals: [102, 52, 35, 24] }],
    6: [{ stars: [7700, 14_300], medals: [89, 44, 30, 20] }],
    7: [{ stars: [7600, 13_900], medals: [98, 50, 33, 22] }],
    8: [{ stars: [7800, 14_200], medals: [112, 56, 37, 25] }],
    9: [{ stars: [8500, 15_500], medals: [134, 66, 44, 30] }],
    10: [{ stars: [9500, 17_100], medals: [145, 72, 49, 33] }],
    11: [{ stars: [11_200, 15_600], medals: [99, 49, 34, 23] }],
    12: [{ stars: [10_400, 15_300], medals: [162, 80, 53, 35] }],
    13: [{ stars: [12_900, 18_700], medals: [180, 89, 60, 40] }],
    14: [{ stars: [12_200, 17_800], medals: [180, 93, 62, 42] }],
    15: [{ stars: [13_700, 18_700], medals: [240, 136, 89, 58] }],
    16: [{ stars: [14_800, 21_800], medals: [190, 93, 62, 42] }],
    17: [{ stars: [14_100, 21_300], medals: [210, 124, 82, 54] }],
    18: [{ stars: [14_800, 22_000], medals: [240, 152, 100, 66] }],
    19: [{ stars: [16_600, 24_700], medals: [220, 148, 97, 63] }],
    20: [{ stars: [15_500, 21_200], medals: [290, 188, 123, 80] }],
    21: [{ stars: [14_800, 21_900], medals: [200, 101, 67, 45] }],
    22: [{ stars: [17_800, 27_900], medals: [200, 133, 89, 59] }],
    23: [{ stars: [18_600, 30_400], medals: [270, 195, 129, 85] }],
    24: [{ stars: [19_300, 31_100], medals: [250, 189, 124, 82] }],
    25: [{ stars: [17_000, 26_100], medals: [280, 217, 141, 91] }],
    26: [{ stars: [18_000, 29_200], medals: [210, 124, 83, 56] }],
    27: [{ stars: [20_900, 34_600], medals: [220, 166, 109, 72] }],
    28: [{ stars: [15_200, 24_200], medals: [240, 187, 121, 78] }],
    29: [{ stars: [15_300, 24_600], medals: [270, 220, 141, 90] }],
    30: [{ stars: [16_600, 26_500], medals: [250, 210, 136, 88] }],
    31: [{ stars: [21_200, 34_800], medals: [420, 363, 236, 154] }],
  };
