import { countPairs, parseBoard } from './board.ts';
import { GEM_COUNT, gemRange } from './gems.ts';
import { DAILY_DESIGNS, type DailyDesign } from './levels/daily.ts';
import { rectangle } from './levels/design.ts';
import { MAP_IDS, MAP_SHAPES, type MapId } from './maps.ts';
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

const RACE_TIME_LIMITS_MS: Readonly<Record<RaceSize, number>> = {
  small: 150_000,
  medium: 240_000,
  large: 540_000,
};

/** How many kinds of gem have several pairs, and how many have only one. */
type Kinds = readonly [common: number, rare: number];

const PACKED_DOWN = { small: [6, 4], medium: [8, 6], large: [8, 12] } as const;
const PACKED_ALONG = { small: [5, 4], medium: [5, 9], large: [5, 11] } as const;

/**
 * Boards have few enough kinds of gem that dead ends, which are luck, seldom decide a race. Some
 * shift rules pack the last tiles together, so that pairs in different lanes block each other. For
 * those, pairs are dealt within lanes, and some kinds have only one pair, which players cannot
 * split up by linking across lanes.
 */
const RACE_KINDS: Readonly<Record<ShiftRule, Record<RaceSize, Kinds>>> = {
  still: { small: [10, 0], medium: [14, 0], large: [22, 0] },
  down: PACKED_DOWN,
  up: PACKED_DOWN,
  left: PACKED_ALONG,
  right: PACKED_ALONG,
  'part-vertically': { small: [10, 0], medium: [14, 0], large: [22, 0] },
  'close-vertically': { small: [7, 3], medium: [9, 5], large: [11, 9] },
  'part-horizontally': { small: [10, 0], medium: [14, 0], large: [20, 0] },
  'close-horizontally': { small: [7, 3], medium: [8, 6], large: [7, 13] },
};

const MAP_PAIRS_PER_KIND = 2.5;
const MAP_MS_PER_PAIR = 6000;
const HALF_MINUTE_MS = 30_000;

const DAILY_TIME_LIMIT_MS = 360_000;

export function raceLayout(size: RaceSize, shift: ShiftRule, random: Random): Layout {
  const { rows, cols } = RACE_DIMENSIONS[size];
  const [common, rare] = RACE_KINDS[shift][size];
  const gems = pickGems(common + rare, random);
  const layout = {
    shape: rectangle(rows, cols),
    gems,
    shifts: [shift],
    timeLimitMs: RACE_TIME_LIMITS_MS[size],
  };
  if (rare === 0) return layout;
  const length = (rows * cols) / 2 - rare;
  const commons = Array.from({ length }, (_, pair) => gems[pair % common] as Tile);
  return { ...layout, gems: [...commons, ...gems.slice(common)], inLanes: true };
}

export function mapLayout(map: MapId | 'random', random: Random): Layout {
  const shape = MAP_SHAPES[map === 'random' ? (inRandomOrder(MAP_IDS, random)[0] as MapId) : map];
  const pairs = countPairs(parseBoard(shape));
  return {
    shape,
    gems: pickGems(Math.round(pairs / MAP_PAIRS_PER_KIND), random),
    shifts: ['still'],
    timeLimitMs: Math.ceil((pairs * MAP_MS_PER_PAIR) / HALF_MINUTE_MS) * HALF_MINUTE_MS,
  };
}

export function dailyLayout(random: Random): Layout {
  const [design] = inRandomOrder(Object.values(DAILY_DESIGNS), random);
  return dailyLayoutOf(design as DailyDesign, random);
}

export function dailyLayoutOf({ shape, kinds, shift }: DailyDesign, random: Random): Layout {
  const gems = pickGems(kinds, random);
  return { shape, gems, shifts: [shift], timeLimitMs: DAILY_TIME_LIMIT_MS };
}

export function pickGems(kinds: number, random: Random): Tile[] {
  return inRandomOrder(gemRange(1, GEM_COUNT), random).slice(0, kinds);
}
