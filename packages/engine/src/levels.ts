import { CAIRO } from './levels/cairo.ts';
import { DUNHUANG } from './levels/dunhuang.ts';
import { ISFAHAN } from './levels/isfahan.ts';
import { PETRA } from './levels/petra.ts';
import { SAMARKAND } from './levels/samarkand.ts';
import { VAULT } from './levels/vault.ts';
import { XIAN } from './levels/xian.ts';
import type { Level, Stage } from './types.ts';

export const STAGES: readonly Stage[] = [
  { number: 1, place: 'xian', prop: 'compass', levels: XIAN },
  { number: 2, place: 'dunhuang', prop: 'shuffle', levels: DUNHUANG },
  { number: 3, place: 'samarkand', prop: 'hourglass', levels: SAMARKAND },
  { number: 4, place: 'isfahan', prop: 'bomb', levels: ISFAHAN },
  { number: 5, place: 'petra', prop: null, levels: PETRA },
  { number: 6, place: 'cairo', prop: null, levels: CAIRO },
  { number: 7, place: 'vault', prop: null, levels: VAULT },
];

/** In the order of the journey, which need not be that of their numbers. */
export const LEVELS: readonly Level[] = STAGES.flatMap((stage) => stage.levels);

export const findLevel = (number: number): Level | undefined =>
  LEVELS.find((level) => level.number === number);

/** How many levels come before this one on the journey; -1 if there is no such level. */
export const levelIndex = (number: number): number =>
  LEVELS.findIndex((level) => level.number === number);

export function stageOf({ number }: Level): Stage {
  const stage = STAGES.find(({ levels }) => levels.some((level) => level.number === number));
  if (!stage) throw new Error(`There is no level ${number}`);
  return stage;
}
