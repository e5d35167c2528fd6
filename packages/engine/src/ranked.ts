// The scale of ratings, which is set by the bots, and how a run measures up to a recorded rival's.
import { playBot, type Pace } from './bot.ts';
import { linkTimesOf } from './heats.ts';
import type { Figures } from './standings.ts';
import type { Game, Random } from './types.ts';

/** The rating of a newcomer, and the strength of a regular bot. */
export const MIDDLE_RATING = 1500;

/**
 * What being e times as fast is worth. It gives a gap between two ratings the odds that it has in
 * live races, where 200 points win seven in ten.
 */
export const POINTS_PER_LOG_TIME = 1800;

/** There is a bot at each step. */
export const BOT_RATINGS = { min: 100, max: 4500, step: 100 };

/** The lowest rating of each tier. They are named for the gem families, in order. */
export const TIER_FLOORS = [0, 800, 1300, 1700, 2100, 2600] as const;

export const tierOf = (rating: number): number =>
  TIER_FLOORS.findLastIndex((floor) => rating >= floor);

/** A run to race against: its strength on the scale of ratings, and when it made each link. */
export interface Recording {
  readonly strength: number;
  readonly times: readonly number[];
}

export function botRatingNear(rating: number): number {
  const { min, max, step } = BOT_RATINGS;
  return Math.min(max, Math.max(min, step * Math.round(rating / step)));
}

/** The pace that a rated bot is named after. The three would be rated about 300, 1,500 and 3,000. */
export const paceNear = (rating: number): Pace =>
  rating < 900 ? 'beginner' : rating < 2300 ? 'regular' : 'expert';

/** Boards differ by about 9% in how long they take, and these games measure that to within 4%. */
const GAMES_TO_MEASURE = 4;

/**
 * A bot's run that is exactly as good as its rating, for this board. A slow bot's goes on past the
 * time limit, so that there is a margin to measure however the race ends.
 */
export function recordBot(opening: Game, rating: number, random: Random): Recording {
  const untimed = { ...opening, rules: { ...opening.rules, relaxed: true } };
  const games = Array.from({ length: GAMES_TO_MEASURE }, () =>
    linkTimesOf(playBot(untimed, 'regular', random, { isSteady: true })),
  );
  const logTimes = games.map((times) => Math.log(times.at(-1) ?? 1));
  const usual = logTimes.reduce((sum, one) => sum + one) / GAMES_TO_MEASURE;
  const wanted = usual - (rating - MIDDLE_RATING) / POINTS_PER_LOG_TIME;
  const stretch = Math.exp(wanted - (logTimes[0] as number));
  return { strength: rating, times: (games[0] ?? []).map((at) => Math.round(at * stretch)) };
}

export interface Comparison {
  readonly won: boolean;
  /** The rating that would make this run an ordinary one. Minus infinity if it was given up. */
  readonly strength: number;
}

/**
 * Compares a run with its rival's over as many links as it made. One that ran out of time took all
 * of it, and wins only as in a live race: by more links, or as many and the earlier last one.
 */
export function compareRuns(
  { outcome, links, timeMs }: Pick<Figures, 'outcome' | 'links' | 'timeMs'>,
  rival: Recording,
  timeLimitMs: number,
): Comparison {
  const rivalMs = rival.times[links - 1];
  if (outcome === 'resigned' || rivalMs === undefined) return { won: false, strength: -Infinity };
  const isCleared = outcome === 'cleared';
  const margin = Math.log(rivalMs / Math.max(1, isCleared ? timeMs : timeLimitMs));
  const isOvertaken = (rival.times[links] ?? Infinity) <= timeLimitMs;
  return {
    won: timeMs <= rivalMs && !isOvertaken,
    strength: rival.strength + POINTS_PER_LOG_TIME * margin,
  };
}
