import { CAIRO } from './levels/cairo.ts';
import { DUNHUANG } from './levels/dunhuang.ts';
import { ISFAHAN } from './levels/isfahan.ts';
import { PETRA } from './levels/petra.ts';
import { SAMARKAND } from './levels/samarkand.ts';
import { VAULT } from './levels/vault.ts';
import { XIAN } from './levels/xian.ts';
import { dealQuest } from './quest/deal.ts';
import { rulesFor } from './step.ts';
import type { Level, Random, Rules } from './types.ts';

/** In the order of `ROUTE`. */
export const LEVELS: readonly Level[] = [
  XIAN,
  DUNHUANG,
  SAMARKAND,
  ISFAHAN,
  PETRA,
  CAIRO,
  VAULT,
].flat();

export const findLevel = (number: number): Level | undefined =>
  LEVELS.find((level) => level.number === number);

/** What the rules take from a level. A board that is dealt ahead keeps these. */
export type LevelTerms = Pick<Rules, 'shifts' | 'timeLimitMs' | 'edition' | 'goal' | 'relics'>;

export function levelRules(terms: LevelTerms, relaxed: boolean): Rules {
  const { edition = 1, goal, relics } = terms;
  const rules = rulesFor(terms, { relaxed, undo: relaxed, pausable: true, props: 'bag' });
  return edition === 1 ? rules : { ...rules, version: 4, edition, goal, relics };
}

export const dealLevel = (level: Level, random: Random) =>
  dealQuest(level, levelRules(level, false), random);
