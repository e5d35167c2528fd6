import { countPairs, parseBoard } from './board.ts';
import { mapLayout, pickGems } from './formats.ts';
import { rectangle } from './levels/design.ts';
import type { MapId } from './maps.ts';
import type { Layout, Random } from './types.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const ROUND_MS = 90_000;
const RECTANGLES = { easy: [4, 8], normal: [6, 8], hard: [8, 8] } as const;
/** The more copies of each gem, the sooner a pair is found. */
const PAIRS_PER_KIND = { easy: 4, normal: 3, hard: 2.5 };

const LINK_POINTS = 100;
const FIRST_BONUS = 1000;
const LAST_BONUS = 200;

/** A board for one round of a party. */
export function partyLayout(
  difficulty: Difficulty,
  map: MapId | 'random' | 'rectangle',
  random: Random,
): Layout {
  const [rows, cols] = RECTANGLES[difficulty];
  const shape = map === 'rectangle' ? rectangle(rows, cols) : mapLayout(map, random).shape;
  const kinds = Math.round(countPairs(parseBoard(shape)) / PAIRS_PER_KIND[difficulty]);
  const gems = pickGems(kinds, random);
  return { shape, gems, shifts: ['still'], timeLimitMs: ROUND_MS };
}

/** Every link earns something. A finisher, given their place, earns more for each player beaten. */
export function partyPoints(links: number, finishedAs: number | null, players: number): number {
  const beaten = players > 1 ? (players - (finishedAs ?? players)) / (players - 1) : 1;
  const bonus = LAST_BONUS + (FIRST_BONUS - LAST_BONUS) * beaten;
  return links * LINK_POINTS + (finishedAs === null ? 0 : Math.round(bonus));
}
