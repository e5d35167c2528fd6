import { clockPosition } from './clock.ts';
import { rulebookOf, RULEBOOKS, type Rulebook } from './rulebooks.ts';
import { PROPS, type Game, type Rules } from './types.ts';

export const LINK_POINTS = RULEBOOKS[1].linkPoints;
export const COMBO_WINDOW_MS = RULEBOOKS[1].comboWindowMs;

export interface Score {
  readonly links: number;
  readonly combo: number;
  readonly time: number;
  /** For pairs that were swept away, and for winning. Only a game with a quest has this line. */
  readonly goal?: number;
  readonly flawless: number;
  readonly total: number;
}

export const comboWindowOf = (rules: Rules): number =>
  (rules.bank ?? rulebookOf(rules)).comboWindowMs;

/** The combo that a link at this time would extend. */
export function comboAt(game: Game, at: number): number {
  return at - game.lastLinkAt <= comboWindowOf(game.rules) ? game.combo : 0;
}

export function multiplierIn(rulebook: Rulebook, combo: number): number {
  const { topMultiplier: top, linksPerExtraMultiplier } = rulebook;
  return combo > top ? top + Math.floor((combo - top) / linksPerExtraMultiplier) : combo || 1;
}

export const usedNoProp = ({ used }: Game): boolean => PROPS.every((prop) => used[prop] === 0);

export function scoreOf(game: Game): Score {
  const { rules, quest } = game;
  const { linkPoints, pointsPerSecondLeft, goalPointsPerPair, flawlessPointsPerPair } =
    rulebookOf(rules);
  const cleared = game.pairsLeft === 0;
  const unaided = game.pauses === 0 && usedNoProp(game);
  // Not the clock's range, so that hourglass seconds score nothing.
  const limitMs = rules.timeLimitMs + (quest?.gainedMs ?? 0);
  const spareMs = cleared ? limitMs - clockPosition(game.clock, game.at) : 0;
  const links = game.links * linkPoints;
  const combo = game.comboPoints;
  // An expedition scores the time that it earned instead, which also works without a clock.
  const time = Math.floor(Math.max(0, game.earnings?.ms ?? spareMs) / 1000) * pointsPerSecondLeft;
  const flawless = cleared && unaided ? game.pairs * flawlessPointsPerPair : 0;
  const score = { links, combo, time, flawless, total: links + combo + time + flawless };
  if (!quest) return score;
  const goal = (game.sweptPoints ?? 0) + (cleared ? game.pairs * goalPointsPerPair : 0);
  return { ...score, goal, total: score.total + goal };
}
