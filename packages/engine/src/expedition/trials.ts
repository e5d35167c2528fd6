// Expeditions played by bots, for tuning and for the tests that hold the tuning.
import { playBot, type Pace } from '../bot.ts';
import { mean } from '../difficulty.ts';
import { inRandomOrder, seededRandom } from '../random.ts';
import { fold, startGame } from '../step.ts';
import type { Game } from '../types.ts';
import type { Charm } from './charms.ts';
import {
  afterBoard,
  beginExpedition,
  charmsOpenTo,
  dealNextBoard,
  takeCharm,
  type Expedition,
} from './expedition.ts';

/** Each board has its own seed, so that two picks are compared on much the same boards. */
function playBoard(expedition: Expedition, pace: Pace, seed: number): Game {
  const { rules, board } = dealNextBoard(expedition, seededRandom(seed, expedition.depth, 0));
  const opening = startGame(rules, board);
  return fold(opening, playBot(opening, pace, seededRandom(seed, expedition.depth, 1)));
}

/** Plays an expedition to its end, taking a random charm from each offer. */
function playExpedition(pace: Pace, seed: number) {
  let expedition = beginExpedition(false);
  const games: Game[] = [];
  while (!expedition.over) {
    const [charm] = expedition.offer;
    if (charm) expedition = takeCharm(expedition, charm);
    const game = playBoard(expedition, pace, seed);
    games.push(game);
    expedition = afterBoard(expedition, game, seededRandom(seed, expedition.depth, 2));
  }
  const playedMs = games.reduce(
    (sum, { pairsLeft, clock, at }) => sum + (pairsLeft ? clock.rangeMs : at),
    0,
  );
  return { expedition, games, minutes: playedMs / 60_000 };
}

export function measureExpeditions(pace: Pace, runs: number) {
  const played = Array.from({ length: runs }, (_, seed) => playExpedition(pace, seed));
  const minutes = played.map((run) => run.minutes).sort((a, b) => a - b);
  const depths = played.map(({ expedition }) => expedition.depth);
  const percentile = (share: number) => minutes[Math.floor(share * runs)] as number;
  return {
    minutes: { low: percentile(0.1), median: percentile(0.5), high: percentile(0.9) },
    depth: mean(depths, (depth) => depth),
    deepest: Math.max(...depths),
    deadEndRate: mean(
      played.flatMap(({ games }) => games),
      ({ deadEnds }) => deadEnds !== undefined,
    ),
  };
}

/** Where a player stands when a charm is offered. */
export interface Camp {
  readonly pace: Pace;
  readonly depth: number;
  readonly bankMs: number;
  /** Charms that the player holds. The rest are picked at random. */
  readonly charms?: readonly Charm[];
}

export const CAMPS = {
  'A beginner after board 1': { pace: 'beginner', depth: 1, bankMs: 75_000 },
  'A regular after board 4': { pace: 'regular', depth: 4, bankMs: 90_000 },
  'A regular with three drums': {
    pace: 'regular',
    depth: 6,
    bankMs: 90_000,
    charms: ['drum', 'drum', 'drum'],
  },
  'A regular short of time': { pace: 'regular', depth: 14, bankMs: 30_000 },
  'An expert with a full bank': { pace: 'expert', depth: 31, bankMs: 90_000 },
  'An expert short of time': { pace: 'expert', depth: 34, bankMs: 30_000 },
} as const satisfies Record<string, Camp>;

export function expeditionAt({ depth, bankMs, charms = [] }: Camp, seed = 0): Expedition {
  const random = seededRandom(seed);
  let expedition = { ...beginExpedition(false), depth, bankMs, charms };
  while (expedition.charms.length < depth - 1)
    expedition = takeCharm(expedition, inRandomOrder(charmsOpenTo(expedition), random)[0] as Charm);
  return expedition;
}

/** How many pairs a bot goes on to take from here, on average, with this charm and no later one. */
export function pairsWith(camp: Camp, charm: Charm | null, runs: number): number {
  const seeds = Array.from({ length: runs }, (_, seed) => seed);
  return mean(seeds, (seed) => {
    let expedition = expeditionAt(camp, seed);
    if (charm) expedition = takeCharm(expedition, charm);
    let pairs = 0;
    while (!expedition.over) {
      const game = playBoard(expedition, camp.pace, seed);
      pairs += game.pairs - game.pairsLeft;
      expedition = afterBoard(expedition, game, () => 0);
    }
    return pairs;
  });
}
