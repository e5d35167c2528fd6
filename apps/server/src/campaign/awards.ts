import { LEVELS, STAGES } from '@raiders/engine';
import { ME, reach, type Goals } from '../awards/goals.ts';

const MOST_STARS = 3;

const levels = (count: number, stars = 1) =>
  reach(count)`SELECT count(*) FROM "Progress" WHERE "playerId" = ${ME} AND stars >= ${stars}`;

const stars = (count: number) =>
  reach(count)`SELECT sum(stars) FROM "Progress" WHERE "playerId" = ${ME}`;

export const awards: Goals = {
  'first-steps': levels(1),
  'first-relic': levels(STAGES[0]?.levels.length ?? 0),
  'open-sesame': levels(LEVELS.length),
  unhurried: reach(5)`SELECT count(*) FROM played WHERE mode = 'campaign' AND relaxed AND cleared`,
  brilliant: levels(10, MOST_STARS),
  'starry-sky': stars(MOST_STARS * LEVELS.length),

  // Nearly half of the looks can be earned with one star on every level.
  coin: stars(4),
  celadon: stars(8),
  silk: stars(12),
  lotus: stars(16),
  porcelain: stars(21),
  pearls: stars(26),
  'star-tile': stars(31),
  papyrus: stars(38),
  bamboo: stars(45),
  wings: stars(52),
  'rose-stone': stars(60),
  embers: stars(68),
  gilt: stars(76),
  'milky-way': stars(84),
  crown: stars(90),
};
