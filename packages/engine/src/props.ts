import { rulebookOf, RULEBOOKS } from './rulebooks.ts';
import { PROPS, type Bag, type Command, type Game, type Prop } from './types.ts';

export const HOURGLASS_MS = RULEBOOKS[1].hourglassMs;
export const EMPTY_BAG: Bag = { compass: 0, shuffle: 0, bomb: 0, hourglass: 0 };

export function isProp(kind: Command['kind']): kind is Prop {
  return (PROPS as readonly string[]).includes(kind);
}

export function bagOf(count: (prop: Prop) => number): Bag {
  return Object.fromEntries(PROPS.map((prop) => [prop, count(prop)])) as Bag;
}

/**
 * Infinite when the player's own bag pays, since the engine does not know the bag and the caller
 * does the counting.
 */
export function propsLeft({ rules, used }: Game, prop: Prop): number {
  if (!rulebookOf(rules).commands.includes(prop)) return 0;
  return rules.props === 'bag' ? Infinity : rules.props[prop] - used[prop];
}
