import { PACES, playBot, type Pace } from './bot.ts';
import { deal } from './deal.ts';
import { raceLayout } from './formats.ts';
import {
  FORM_TRIES,
  formOf,
  headStartOf,
  headStartShares,
  logSpeedOf,
  nextPaceEstimates,
  type PaceEstimate,
} from './head-starts.ts';
import { dealLevel, levelRules } from './levels.ts';
import type { MedalTimes } from './medals.ts';
import { median } from './median.ts';
import { seededRandom } from './random.ts';
import { closingTime, placesOf } from './standings.ts';
import { mayWinCrown, starsOf } from './stars.ts';
import { fold, rulesFor, startGame } from './step.ts';
import type { Game, Layout, Level, Random } from './types.ts';

/** How a bot game ended. */
export interface BotGame {
  readonly game: Game;
  readonly reshuffles: number;
}

/** Plays fresh deals of a layout. The same seed gives the same games. */
export function playTrials(
  layout: Layout | Level,
  pace: Pace,
  games: number,
  seed: number,
): BotGame[] {
  return Array.from({ length: games }, (_, index) => play(layout, pace, seededRandom(seed, index)));
}

function play(layout: Layout | Level, pace: Pace, random: Random): BotGame {
  const opening =
    'number' in layout
      ? startGame(levelRules(layout, false), dealLevel(layout, random).board)
      : startGame(rulesFor(layout), deal(layout, random).board);
  const log = playBot(opening, pace, random);
  return { game: fold(opening, log), reshuffles: log.filter((entry) => entry.shuffled).length };
}

/** Averages over trials. Rates and shares run from 0 to 1. */
export function summarise(trials: readonly BotGame[]) {
  return {
    winRate: mean(trials, ({ game }) => game.pairsLeft === 0),
    /**
     * The share of its time that a game used, counting lanterns and fuses. A loss uses all of it.
     */
    clockUsed: mean(trials, ({ game }) => (game.pairsLeft ? 1 : game.at / game.clock.rangeMs)),
    medianSeconds:
      median(trials.map(({ game }) => (game.pairsLeft ? game.clock.rangeMs : game.at) / 1000)) ?? 0,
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
    crownRate: mean(trials, ({ game }) => game.pairsLeft === 0 && mayWinCrown(level, game)),
  };
}

/**
 * Bronze is a beginner's median time, counting a loss as all the time that it had. Silver is a regular's and
 * master an expert's, with gold half-way between those in ratio.
 */
export function measureMedals(layout: Layout | Level, games: number): MedalTimes {
  const [beginner = 0, regular = 0, expert = 0] = PACES.map((pace, seed) =>
    Math.round(summarise(playTrials(layout, pace, games, seed)).medianSeconds),
  );
  return [beginner, regular, Math.round(Math.sqrt(regular * expert)), expert];
}

/** A bot of each pace races `rounds` rounds with head starts. Gives each round's places, by pace. */
function playFamily(
  layoutOf: (random: Random) => Layout,
  rounds: number,
  random: Random,
): number[][] {
  let paceEstimates: (PaceEstimate | undefined)[] = PACES.map(() => undefined);
  return Array.from({ length: rounds }, () => {
    const layout = layoutOf(random);
    const { board, solution } = deal(layout, random);
    const shares = headStartShares(paceEstimates);
    const runs = PACES.map((pace, seat) => {
      const headStart = headStartOf(solution, shares[seat] ?? 0);
      const opening = startGame(rulesFor(layout), board, { headStart });
      return { opening, spared: headStart.length, log: playBot(opening, pace, random) };
    });
    const end = closingTime(runs.map(({ opening, log }) => fold(opening, log)));
    const games = runs.map(({ opening, log }) =>
      fold(
        opening,
        log.filter(({ at }) => at <= end),
      ),
    );
    paceEstimates = nextPaceEstimates(
      paceEstimates,
      games.map((game, seat) => logSpeedOf(game, runs[seat]?.spared)),
    );
    return placesOf(games) ?? [];
  });
}

/** The share of rounds that each pace wins, from the third to the sixth. */
export function measureHeadStarts(layoutOf: (random: Random) => Layout, rooms: number): number[] {
  const rounds = Array.from({ length: rooms }, (_, room) =>
    playFamily(layoutOf, 6, seededRandom(room)).slice(2),
  ).flat();
  return PACES.map((_, seat) => mean(rounds, (places) => places[seat] === 1));
}

export function mean<T>(items: readonly T[], value: (item: T) => number | boolean): number {
  return items.reduce((sum, item) => sum + Number(value(item)), 0) / items.length;
}

const DUELS_PER_RIVALRY = 20;

/** The share of evened-up duels that the first of two bots wins, once each has had so many tries. */
export function measureEvenedDuels(
  paces: readonly [Pace, Pace],
  tries: number,
  rivalries: number,
): number {
  const random = seededRandom(tries);

  function duel(logSpeeds: number[][], isEvened: boolean): Game[] {
    const layout = raceLayout('medium', 'still', random);
    const { board, solution } = deal(layout, random);
    const forms = logSpeeds.map((own) => ({
      logSpeed: formOf(own.slice(-FORM_TRIES.latest)) ?? 0,
    }));
    return headStartShares(forms).map((share, seat) => {
      const headStart = headStartOf(solution, isEvened ? share : 0);
      const start = startGame(rulesFor(layout), board, { headStart });
      const game = fold(start, playBot(start, paces[seat] as Pace, random));
      logSpeeds[seat]?.push(logSpeedOf(game, headStart.length) ?? -Infinity);
      return game;
    });
  }

  let wins = 0;
  for (let rivalry = 0; rivalry < rivalries; rivalry++) {
    const logSpeeds = [[], []];
    for (let tried = 0; tried < tries; tried++) duel(logSpeeds, false);
    for (let round = 0; round < DUELS_PER_RIVALRY; round++)
      wins += Number(placesOf(duel(logSpeeds, true))?.[0] === 1);
  }
  return wins / (rivalries * DUELS_PER_RIVALRY);
}
