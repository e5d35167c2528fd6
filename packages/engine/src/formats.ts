import { GEM_COUNT, gemRange } from './gems.ts';
import { rectangle } from './levels/design.ts';
import { inRandomOrder } from './random.ts';
import type { Bag, Layout, Random, ShiftRule, Tile } from './types.ts';

export const RACE_SIZES = ['small', 'medium', 'large'] as const;
export type RaceSize = (typeof RACE_SIZES)[number];

export const RACE_DIMENSIONS: Readonly<Record<RaceSize, { rows: number; cols: number }>> = {
  small: { rows: 6, cols: 8 },
  medium: { rows: 8, cols: 10 },
  large: { rows: 10, cols: 14 },
};

/** What each racer gets when props are on. No hourglass, since all share one clock. */
export const RACE_PROPS: Bag = { compass: 2, shuffle: 1, bomb: 1, hourglass: 0 };

/** Few enough kinds that dead ends, which are luck, seldom decide a race. */
const RACE_TUNING: Readonly<Record<RaceSize, { kinds: number; timeLimitMs: number }>> = {
  small: { kinds: 8, timeLimitMs: 150_000 },
  medium: { kinds: 12, timeLimitMs: 240_000 },
  large: { kinds: 17, timeLimitMs: 480_000 },
};

export function raceLayout(size: RaceSize, shift: ShiftRule, random: Random): Layout {
  const { rows, cols } = RACE_DIMENSIONS[size];
  const { kinds, timeLimitMs } = RACE_TUNING[size];
  const gems = pickGems(kinds, random);
  return { shape: rectangle(rows, cols), gems, shifts: [shift], timeLimitMs };
}

export function dailyLayout(random: Random): Layout {
  const gems = pickGems(13, random);
  return { shape: rectangle(8, 11), gems, shifts: ['still'], timeLimitMs: 360_000 };
}

function pickGems(kinds: number, random: Random): Tile[] {
  return inRandomOrder(gemRange(1, GEM_COUNT), random).slice(0, kinds);
}
