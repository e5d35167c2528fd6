import { clockPosition } from './clock.ts';
import { PROPS, type Game, type Level } from './types.ts';

export const LINK_POINTS = 100;
export const COMBO_WINDOW_MS = 3000;
const TOP_MULTIPLIER = 5;
const POINTS_PER_SECOND_LEFT = 20;
const FLAWLESS_POINTS_PER_PAIR = 150;

export interface Score {
  readonly links: number;
  readonly combo: number;
  readonly time: number;
  readonly flawless: number;
  readonly total: number;
}

/** The combo that a link at this time would extend. */
export function comboAt(game: Game, at: number): number {
  return at - game.lastLinkAt <= COMBO_WINDOW_MS ? game.combo : 0;
}

export const comboMultiplier = (combo: number): number =>
  Math.max(1, Math.min(combo, TOP_MULTIPLIER));

export function scoreOf(game: Game): Score {
  const cleared = game.pairsLeft === 0;
  const unaided = game.pauses === 0 && PROPS.every((prop) => game.used[prop] === 0);
  // Counted against the original limit, so that hourglass seconds score nothing.
  const spareMs = Math.max(0, game.rules.timeLimitMs - clockPosition(game.clock, game.at));
  const links = game.links * LINK_POINTS;
  const combo = game.comboPoints;
  const time = cleared ? Math.floor(spareMs / 1000) * POINTS_PER_SECOND_LEFT : 0;
  const flawless = cleared && unaided ? game.pairs * FLAWLESS_POINTS_PER_PAIR : 0;
  return { links, combo, time, flawless, total: links + combo + time + flawless };
}

export function starsOf(level: Level, game: Game): number {
  if (game.pairsLeft > 0) return 0;
  const { total } = scoreOf(game);
  return 1 + level.stars.filter((threshold) => total >= threshold).length;
}
