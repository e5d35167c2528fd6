import { playBot, type Pace } from './bot.ts';
import { deal } from './deal.ts';
import { seededRandom } from './random.ts';
import { starsOf } from './score.ts';
import { fold, rulesFor, startGame } from './step.ts';
import type { Game, Layout, Level, Random } from './types.ts';

/** How a bot game ended. */
export interface Trial {
  readonly game: Game;
  readonly reshuffles: number;
}

/** Plays fresh deals of a layout. The same seed gives the same games. */
export function playTrials(layout: Layout, pace: Pace, games: number, seed: number): Trial[] {
  return Array.from({ length: games }, (_, index) => play(layout, pace, seededRandom(seed, index)));
}

function play(layout: Layout, pace: Pace, random: Random): Trial {
  const opening = startGame(rulesFor(layout), deal(layout, random).board);
  const log = playBot(opening, pace, random);
  return { game: fold(opening, log), reshuffles: log.filter((entry) => entry.shuffled).length };
}

/** Averages over trials. Rates and shares run from 0 to 1. */
export function summarise(trials: readonly Trial[]) {
  return {
    winRate: mean(trials, ({ game }) => game.pairsLeft === 0),
    /** The share of the time limit spent, which is all of it in a loss. */
    clockUsed: mean(trials, ({ game }) => (game.pairsLeft ? 1 : game.at / game.rules.timeLimitMs)),
    linksPerMinute: mean(trials, ({ game }) => game.links && (60_000 * game.links) / game.at),
    reshuffles: mean(trials, ({ reshuffles }) => reshuffles),
    deadEndRate: mean(trials, ({ reshuffles }) => reshuffles > 0),
  };
}

export function measureLevel(level: Level, pace: Pace, games: number) {
  const trials = playTrials(level, pace, games, level.number);
  const stars = trials.map(({ game }) => starsOf(level, game));
  return {
    ...summarise(trials),
    meanStars: mean(stars, (count) => count),
    twoStarRate: mean(stars, (count) => count >= 2),
    threeStarRate: mean(stars, (count) => count === 3),
  };
}

export function mean<T>(items: readonly T[], value: (item: T) => number | boolean): number {
  return items.reduce((sum, item) => sum + Number(value(item)), 0) / items.length;
}
