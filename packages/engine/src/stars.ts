// What a game of a level is worth: its stars, its medal and its crown.
import { clockPosition } from './clock.ts';
import { FORMER_EDITIONS } from './levels/former.ts';
import { findLevel } from './levels.ts';
import { countMedals, medalOf, type Medal } from './medals.ts';
import { scoreOf, usedNoProp } from './score.ts';
import type { Crown, Game, Level, Rules } from './types.ts';

export const editionOf = ({ edition = 1 }: Pick<Rules, 'edition'>): number => edition;

const targetsOf = (level: Level, edition: number) =>
  FORMER_EDITIONS[level.number]?.[edition - 1] ?? level;

/**
 * Stars go by score, in the edition that was played. In relaxed play they can also be earned at any
 * pace: one for using no prop, and one for meeting no dead end.
 */
export function starsOf(level: Level, game: Game): number {
  if (game.pairsLeft > 0) return 0;
  const { total } = scoreOf(game);
  const { stars } = targetsOf(level, editionOf(game.rules));
  const bySpeed = stars.filter((threshold) => total >= threshold).length;
  const byCare = game.rules.relaxed ? Number(usedNoProp(game)) + Number(!game.deadEnds) : 0;
  return 1 + Math.max(bySpeed, byCare);
}

/** A player's fastest clear of each edition of a level that they have cleared. */
export type EditionTimes = Readonly<Record<string, number>>;

/**
 * The time to compare with the current edition's medals. A medal from an earlier edition is kept,
 * so it counts as the slowest time that wins that medal now.
 */
export function medalTimeOf(level: Level, times: EditionTimes = {}): number | null {
  const standIns = Object.entries(times).flatMap(([edition, timeMs]) => {
    if (Number(edition) === level.edition) return timeMs;
    const seconds = level.medals[countMedals(targetsOf(level, Number(edition)).medals, timeMs) - 1];
    return seconds ? 1000 * seconds - 1 : [];
  });
  return standIns.length > 0 ? Math.min(...standIns) : null;
}

/** The best medal won in any edition of a level. */
export function medalOfLevel(number: number, times: EditionTimes): Medal | undefined {
  const level = findLevel(number);
  return level && medalOf(level.medals, medalTimeOf(level, times));
}

/** The game's seconds, score, combo or links, whichever the crown counts. */
export function crownFigureOf({ kind }: Crown, game: Game, at = game.at): number {
  if (kind === 'seconds') return clockPosition(game.clock, at) / 1000;
  return kind === 'score' ? scoreOf(game).total : kind === 'combo' ? game.bestCombo : game.links;
}

/** Whether a game can still win its level's crown. It must have a clock, and use no prop. */
export function mayWinCrown({ crown, edition }: Level, game: Game, at = game.at): boolean {
  if (game.rules.relaxed || !usedNoProp(game) || editionOf(game.rules) !== edition) return false;
  const figure = crownFigureOf(crown, game, at);
  const isLimit = crown.kind === 'seconds' || crown.kind === 'links';
  return isLimit ? figure <= crown.target : figure >= crown.target || game.pairsLeft > 0;
}
