import type { Bag, Bonus } from '../types.ts';

/** In the order in which an expedition introduces them. */
export const HAZARDS = ['ice', 'veil', 'lock', 'fuse'] as const;
export type Hazard = (typeof HAZARDS)[number];

/** What one charm adds. Charms combine by summing these, and so does a charm taken again. */
export interface Effect {
  /** A bonus, and how many plain links' worth of time it earns. */
  readonly pays?: readonly [Bonus, number];
  /** Extra time for every link on a guardian's board, also in plain links' worth. */
  readonly guardian?: number;
  readonly capMs?: number;
  readonly comboMs?: number;
  readonly melts?: number;
  readonly fuseLinks?: number;
  readonly kinds?: number;
  /** Props that are given for every board. */
  readonly props?: Partial<Bag>;
  /** The charm is offered only once this hazard has been introduced. */
  readonly needs?: Hazard;
  /** It is about speed or the clock, so a relaxed expedition is never offered it. */
  readonly timed?: boolean;
}

/** Expeditions are stored with these names, so none is ever taken out. */
const CHARM_EFFECTS = {
  serpent: { pays: ['twoTurns', 1] },
  ruler: { pays: ['straight', 1] },
  square: { pays: ['oneTurn', 1] },
  bell: { pays: ['outside', 1.5] },
  silk: { pays: ['long', 1.2] },
  fish: { pays: ['sameGem', 2] },
  drum: { pays: ['inCombo', 0.45], timed: true },
  tea: { pays: ['unhurried', 1] },
  lamp: { pays: ['lowBank', 0.8], timed: true },
  banner: { pays: ['clear', 10] },
  tiger: { guardian: 1.5 },
  brazier: { pays: ['thawed', 2], melts: 1, needs: 'ice', timed: true },
  mirror: { pays: ['unveiled', 1], needs: 'veil' },
  ring: { pays: ['keys', 18], needs: 'lock' },
  gourd: { pays: ['defused', 3], fuseLinks: 3, needs: 'fuse' },
  lodestone: { pays: ['hinted', 3], props: { compass: 2 }, capMs: -10_000 },
  firecracker: { pays: ['bomb', 3], props: { bomb: 2 } },
  dice: { pays: ['shuffle', 7], props: { shuffle: 1 } },
  waterskin: { capMs: 30_000, timed: true },
  incense: { pays: ['inCombo', 0.15], comboMs: 1500, timed: true },
  sieve: { kinds: -1 },
} as const satisfies Record<string, Effect>;

export type Charm = keyof typeof CHARM_EFFECTS;
export const CHARMS = Object.keys(CHARM_EFFECTS) as Charm[];

/** How often one charm can be taken. */
export const MOST_OF_A_CHARM = 3;

export const effectOf = (charm: Charm): Effect => CHARM_EFFECTS[charm];

/** Sums one number over the effects of these charms. */
export const totalOf = (
  charms: readonly Charm[],
  figure: (effect: Effect) => number | undefined,
): number => charms.reduce((sum, charm) => sum + (figure(effectOf(charm)) ?? 0), 0);
