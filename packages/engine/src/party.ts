import { countPairs, parseBoard } from './board.ts';
import { mapLayout, pickGems } from './formats.ts';
import { rectangle } from './levels/design.ts';
import type { MapId } from './maps.ts';
import { rulesFor } from './step.ts';
import type { Layout, Random, Rules } from './types.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const ROUND_MS = 90_000;
const RECTANGLES = { easy: [4, 8], normal: [6, 8], hard: [8, 8] } as const;
/** The more copies of each gem, the sooner a pair is found. */
const PAIRS_PER_KIND = { easy: 4, normal: 3, hard: 2.5 };

/** What finishing a round earns, on top of its links. */
export const FINISH_BONUS = { first: 1000, last: 200 };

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

export const partyRules = (layout: Layout): Rules => ({ ...rulesFor(layout), version: 3 });

/** A finisher earns more for each player beaten. */
export function finishBonus(place: number, players: number): number {
  const { first, last } = FINISH_BONUS;
  const beaten = players > 1 ? (players - place) / (players - 1) : 1;
  return Math.round(last + (first - last) * beaten);
}
