// What the journey's levels are played by, and what they give. The server decides it; a device
// without a connection works out the same.
import { STAGES, stageOf } from './levels.ts';
import { bagOf } from './props.ts';
import { rulesFor } from './step.ts';
import type { Bag, Level, Prop, Rules } from './types.ts';

export const BAG_CAP = 9;
/** How many of its prop a city hands over when its first level is first started. */
const WELCOME_GIFT = 3;

export const levelRules = (
  level: Pick<Level, 'shifts' | 'timeLimitMs'>,
  relaxed: boolean,
  undo = true,
): Rules => rulesFor(level, { relaxed, undo: relaxed && undo, pausable: true, props: 'bag' });

export function welcomeGift(level: Level): Prop[] {
  const { prop, levels } = stageOf(level);
  return prop && levels[0] === level ? Array<Prop>(WELCOME_GIFT).fill(prop) : [];
}

/** The props that the journey has introduced by this level. */
export function knownProps(level: Level): Prop[] {
  return STAGES.slice(0, stageOf(level).number).flatMap(({ prop }) => prop ?? []);
}

/** A prop for each new star, the first being the first clear. They take turns. */
export function starGifts(level: Level, before: number, after: number): Prop[] {
  const props = knownProps(level);
  return [0, 1, 2]
    .slice(before, after)
    .flatMap((star) => props[(level.number + star) % props.length] ?? []);
}

/** As many of the gifts as a bag has room for. */
export const fitting = (held: Bag, gifts: readonly Prop[], cap = BAG_CAP): Bag =>
  bagOf((prop) =>
    Math.max(0, Math.min(gifts.filter((one) => one === prop).length, cap - held[prop])),
  );
