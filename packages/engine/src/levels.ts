import { CAIRO } from './levels/cairo.ts';
import type { Design } from './levels/design.ts';
import { DUNHUANG } from './levels/dunhuang.ts';
import { ISFAHAN } from './levels/isfahan.ts';
import { PETRA } from './levels/petra.ts';
import { SAMARKAND } from './levels/samarkand.ts';
import { VAULT } from './levels/vault.ts';
import { XIAN } from './levels/xian.ts';
import type { Level, Place, Prop, Stage } from './types.ts';

const ROUTE: readonly { place: Place; prop: Prop | null; designs: readonly Design[] }[] = [
  { place: 'xian', prop: 'compass', designs: XIAN },
  { place: 'dunhuang', prop: 'shuffle', designs: DUNHUANG },
  { place: 'samarkand', prop: 'hourglass', designs: SAMARKAND },
  { place: 'isfahan', prop: 'bomb', designs: ISFAHAN },
  { place: 'petra', prop: null, designs: PETRA },
  { place: 'cairo', prop: null, designs: CAIRO },
  { place: 'vault', prop: null, designs: VAULT },
];

export const STAGES: readonly Stage[] = ROUTE.map(({ place, prop, designs }, index) => {
  const first = 1 + ROUTE.slice(0, index).flatMap((stop) => stop.designs).length;
  const levels = designs.map((design, offset) => ({ ...design, number: first + offset }));
  return { number: index + 1, place, prop, levels };
});

export const LEVELS: readonly Level[] = STAGES.flatMap((stage) => stage.levels);

export const findLevel = (number: number): Level | undefined => LEVELS[number - 1];

export function stageOf({ number }: Level): Stage {
  const stage = STAGES.find(({ levels }) => levels.some((level) => level.number === number));
  if (!stage) throw new Error(`There is no level ${number}`);
  return stage;
}
