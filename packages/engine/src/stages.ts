// The route. The levels' designs are in `levels.ts`, which the first level's page need not load.
import type { Stage } from './types.ts';

export const STAGES: readonly Stage[] = [
  { number: 1, place: 'xian', prop: 'compass', levels: [1, 2, 3, 4, 5] },
  { number: 2, place: 'dunhuang', prop: 'shuffle', levels: [6, 7, 8, 9, 10] },
  { number: 3, place: 'samarkand', prop: 'hourglass', levels: [11, 12, 13, 14, 15] },
  { number: 4, place: 'isfahan', prop: 'bomb', levels: [16, 17, 18, 19, 20] },
  { number: 5, place: 'petra', prop: null, levels: [21, 22, 23, 24, 25] },
  { number: 6, place: 'cairo', prop: null, levels: [26, 27, 28, 29, 30] },
  { number: 7, place: 'vault', prop: null, levels: [31] },
];

/** The levels' numbers in the order of the journey, which need not be that of the numbers. */
export const ROUTE: readonly number[] = STAGES.flatMap((stage) => stage.levels);

export function stageOf(level: number): Stage {
  const stage = STAGES.find(({ levels }) => levels.includes(level));
  if (!stage) throw new Error(`There is no level ${level}`);
  return stage;
}
