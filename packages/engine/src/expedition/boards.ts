// What each board of an expedition is like. Boards are numbered from 1.
import { GEM_COUNT, gemRange } from '../gems.ts';
import { guardedBy } from '../quest/roster.ts';
import { inRandomOrder } from '../random.ts';
import {
  FUSE,
  ICE,
  VEIL,
  type Layout,
  type Place,
  type Point,
  type Random,
  type Rules,
  type ShiftRule,
} from '../types.ts';
import { HAZARDS, totalOf, type Charm, type Hazard } from './charms.ts';

export const BOARDS_PER_GUARDIAN = 5;

/** The board on which each hazard first appears, with no other beside it. */
export const FIRST_BOARD_OF: Readonly<Record<Hazard, number>> = {
  ice: 2,
  veil: 4,
  lock: 7,
  fuse: 9,
};

/** Each row is the first board of a size, then its rows and columns. */
const SIZES = [
  [1, 4, 6],
  [2, 5, 6],
  [3, 6, 6],
  [4, 6, 7],
  [5, 6, 8],
  [9, 7, 8],
  [12, 8, 8],
  [15, 8, 10],
  [26, 9, 10],
  [36, 10, 10],
] as const;

const FIRST_ROCKS = 11;
const FIRST_SLIDE = 8;
/**
 * The shift rules that seldom cause a dead end. A dead end is luck, and the expedition is ranked.
 */
const SLIDES = ['still', 'part-vertically', 'part-horizontally'] as const;
const SHORTEST_FUSE = 6;
const LINKS_BETWEEN_FUSES = 2;

interface Design {
  /** Not used on a guardian's board, where the guardian decides the slides. */
  readonly shifts?: readonly ShiftRule[];
  /** `ice` and `veils` are shares of the tiles, and `fuses` is a count. */
  readonly ice?: number;
  readonly veils?: number;
  readonly fuses?: number;
  /**
   * Says where obstacles stand. The point is measured from the nearest corner, so they come in
   * fours.
   */
  readonly rocks?: (point: Point) => boolean;
  readonly locks?: (point: Point) => boolean;
  readonly soldiers?: (point: Point) => boolean;
  /** Straight links earn no time, and the others this many times as much. */
  readonly bentOnly?: number;
}

/** How the guardians' boards open, in the order in which they are met. After the last, they repeat. */
const GUARDIANS: Readonly<Record<Place, Design>> = {
  xian: { soldiers: ({ row, col }) => row % 2 === 1 && col % 2 === 1 },
  dunhuang: { veils: 1 },
  samarkand: { ice: 0.1 },
  isfahan: {},
  petra: { fuses: 3 },
  cairo: { bentOnly: 1.5 },
  vault: { ice: 0.06, veils: 0.1 },
};

export const GUARDED_PLACES = Object.keys(GUARDIANS) as Place[];

/** What is known of a board before it is dealt. */
export interface BoardPlan {
  readonly place: Place;
  readonly guardian: boolean;
  /** The hazard that this board introduces. */
  readonly teaches?: Hazard;
}

export function planOfBoard(board: number): BoardPlan {
  const stretch = Math.floor((board - 1) / BOARDS_PER_GUARDIAN);
  return {
    place: GUARDED_PLACES[stretch % GUARDED_PLACES.length] as Place,
    guardian: board % BOARDS_PER_GUARDIAN === 0,
    teaches: HAZARDS.find((hazard) => FIRST_BOARD_OF[hazard] === board),
  };
}

export function expeditionLayout(
  board: number,
  charms: readonly Charm[],
  random: Random,
): Omit<Layout, 'timeLimitMs'> & Pick<Design, 'bentOnly'> & Pick<Rules, 'goal'> {
  const [, rows, cols] = SIZES.findLast(([first]) => first <= board) ?? SIZES[0];
  const { place, guardian } = planOfBoard(board);
  const design = guardian ? GUARDIANS[place] : designOf(board, rows, cols, random);
  const { shifts = ['still'], bentOnly, ice = 0, veils = 0, fuses = 0 } = design;

  const signAt = (row: number, col: number) => {
    const point = { row: Math.min(row, rows - 1 - row), col: Math.min(col, cols - 1 - col) };
    if (design.soldiers?.(point)) return 'S';
    return design.locks?.(point) ? 'L' : design.rocks?.(point) ? '#' : '1';
  };
  const signs = listOf(rows, (row) => listOf(cols, (col) => signAt(row, col)));
  const tiles = signs.flat().filter((sign) => sign === '1').length;
  // Fewer kinds among many obstacles, which would otherwise bring dead ends.
  const tilesPerKind = Math.max(5, 6 - board / 20) + (rows * cols - tiles) / 8;
  const kinds = Math.round(tiles / tilesPerKind) + totalOf(charms, ({ kinds }) => kinds);
  const longerFuses = totalOf(charms, ({ fuseLinks }) => fuseLinks);
  const fuseLinks = SHORTEST_FUSE + longerFuses;
  return {
    shape: signs.map((row) => row.join(' ')).join('\n'),
    gems: inRandomOrder(gemRange(1, GEM_COUNT), random).slice(0, Math.max(4, kinds)),
    ...(guardian ? guardedBy(place, tiles / 2, longerFuses) : { shifts }),
    bentOnly,
    marks: [
      ...listOf(Math.round(tiles * ice), () => ICE),
      ...listOf(Math.round(tiles * veils), () => VEIL),
      ...listOf(fuses, (index) => FUSE * (fuseLinks + index * LINKS_BETWEEN_FUSES)),
    ],
  };
}

/** An ordinary board has more kinds of hazard at once, and more of each, the deeper it lies. */
function designOf(board: number, rows: number, cols: number, random: Random): Design {
  const { teaches } = planOfBoard(board);
  const met = HAZARDS.filter((hazard) => FIRST_BOARD_OF[hazard] < board);
  const hazards = teaches ? [teaches] : inRandomOrder(met, random).slice(0, 2 + board / 12);
  const share = Math.min(0.16, 0.1 + board / 500);
  const inner = listOf(Math.floor(rows / 2) - 1, (row) =>
    listOf(Math.floor(cols / 2) - 1, (col) => ({ row: row + 1, col: col + 1 })),
  );
  const [rock, lock] = inRandomOrder(inner.flat(), random);
  const at = (spot?: Point) => (point: Point) => point.row === spot?.row && point.col === spot.col;
  const plain = teaches !== undefined;
  return {
    shifts: plain || board < FIRST_SLIDE ? ['still'] : inRandomOrder(SLIDES, random).slice(0, 1),
    ice: hazards.includes('ice') ? share : 0,
    veils: hazards.includes('veil') ? 1.5 * share : 0,
    fuses: hazards.includes('fuse') ? Math.min(4, 2 + Math.floor(board / 16)) : 0,
    locks: at(hazards.includes('lock') ? lock : undefined),
    rocks: at(!plain && board >= FIRST_ROCKS && random() < 0.5 ? rock : undefined),
  };
}

const listOf = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));
