import { clockPosition } from './clock.ts';
import { rulebookOf, RULEBOOKS, type Rulebook } from './rulebooks.ts';
import { PROPS, type Game, type Level, type Rules } from './types.ts';

export const LINK_POINTS = RULEBOOKS[1].linkPoints;
export const COMBO_WINDOW_MS = RULEBOOKS[1].comboWindowMs;

export interface Score {
  readonly links: number;
  readonly combo: number;
  readonly time: number;
  readonly flawless: number;
  readonly total: number;
}

export const comboWindowOf = (rules: Rules): number =>
  (rules.bank ?? rulebookOf(rules)).comboWindowMs;

/** The combo that a link at this time would extend. */
export function comboAt(game: Game, at: number): number {
  return at - game.lastLinkAt <= comboWindowOf(game.rules) ? game.combo : 0;
}

export const multiplierIn = ({ topMultiplier }: Rulebook, combo: number): number =>
  Math.max(1, Math.min(combo, topMultiplier));

export const comboMultiplier = (combo: number): number => multiplierIn(RULEBOOKS[1], combo);

const usedNoProp = ({ used }: Game): boolean => PROPS.every((prop) => used[prop] === 0);

export function scoreOf(game: Game): Score {
  const { linkPoints, pointsPerSecondLeft, flawlessPointsPerPair } = rulebookOf(game.rules);
  const cleared = game.pairsLeft === 0;
  const unaided = game.pauses === 0 && usedNoProp(game);
  // Counted against the original limit, so that hourglass seconds score nothing.
  const spareMs = cleared ? game.rules.timeLimitMs - clockPosition(game.clock, game.at) : 0;
  const links = game.links * linkPoints;
  const combo = game.comboPoints;
  // An expedition scores the time that it earned instead, which also works without a clock.
  const time = Math.floor(Math.max(0, game.earnings?.ms ?? spareMs) / 1000) * pointsPerSecondLeft;
  const flawless = cleared && unaided ? game.pairs * flawlessPointsPerPair : 0;
  return { links, combo, time, flawless, total: links + combo + time + flawless };
}

/**
 * Stars go by score. In relaxed play they can also be earned at any pace: one for using no prop,
 * and one for meeting no dead end.
 */
export function starsOf(level: Level, game: Game): number {
  if (game.pairsLeft > 0) return 0;
  const { total } = scoreOf(game);
  const bySpeed = level.stars.filter((threshold) => total >= threshold).length;
  const byCare = game.rules.relaxed ? Number(usedNoProp(game)) + Number(!game.deadEnds) : 0;
  return 1 + Math.max(bySpeed, byCare);
}
