import { RULES_VERSIONS, type Command, type Rules, type RulesVersion } from './types.ts';

/**
 * The numbers and commands that `step` and scoring take from a version of the rules. An
 * expedition's are in its `Rules.bank`, and a battle's timings in `battle.ts`.
 */
export interface Rulebook {
  /** What a log may hold. */
  readonly commands: readonly Command['kind'][];
  readonly hourglassMs: number;
  readonly linkPoints: number;
  readonly comboWindowMs: number;
  readonly topMultiplier: number;
  /** Past the top multiplier, a combo gains one more for every so many links. */
  readonly linksPerExtraMultiplier: number;
  readonly pointsPerSecondLeft: number;
  readonly goalPointsPerPair: number;
  readonly flawlessPointsPerPair: number;
  readonly attacksHeld: number;
  /** This many tailwind links earn one attack. */
  readonly tailwindLinks: number;
  readonly sandPairs: number;
  readonly sealMs: number;
  readonly propsEndCombos: boolean;
  /** Set where goals, relics and every special tile work. */
  readonly quest?: {
    readonly lanternMs: number;
    readonly burntFuseMs: number;
  };
}

const FIRST = {
  commands: ['link', 'compass', 'shuffle', 'bomb', 'hourglass', 'pause', 'resume', 'resign'],
  hourglassMs: 30_000,
  linkPoints: 100,
  comboWindowMs: 3000,
  topMultiplier: 5,
  linksPerExtraMultiplier: Infinity,
  pointsPerSecondLeft: 20,
  goalPointsPerPair: 0,
  flawlessPointsPerPair: 150,
  attacksHeld: 0,
  tailwindLinks: 0,
  sandPairs: 0,
  sealMs: 0,
  propsEndCombos: false,
} as const;

/** Stored runs replay for ever, so a released rulebook never changes: add a version instead. */
const BOOKS = {
  1: FIRST,
  2: {
    ...FIRST,
    commands: [...FIRST.commands, 'attack', 'hit', 'undo'],
    attacksHeld: 2,
    tailwindLinks: 4,
    sandPairs: 2,
    sealMs: 2500,
  },
  // A party's round scores links alone. The negative window turns combos off.
  3: { ...FIRST, comboWindowMs: -1, pointsPerSecondLeft: 0, flawlessPointsPerPair: 0 },
  // The journey. A prop costs little to somebody who is stuck, and cannot keep a long combo alive.
  4: {
    ...FIRST,
    commands: [...FIRST.commands, 'undo', 'relic'],
    linksPerExtraMultiplier: 5,
    // Enough that a level's score can beat one from its first edition, in the journey's total.
    goalPointsPerPair: 400,
    flawlessPointsPerPair: 10,
    propsEndCombos: true,
    quest: { lanternMs: 10_000, burntFuseMs: 8000 },
  },
  // A guardian's board in an expedition. It scores like the others, and its bank pays for fuses.
  5: { ...FIRST, commands: [...FIRST.commands, 'undo'], quest: { lanternMs: 0, burntFuseMs: 0 } },
} as const satisfies Record<RulesVersion, Rulebook>;

type Unplayable = Exclude<Command['kind'], (typeof BOOKS)[RulesVersion]['commands'][number]>;

/** The type makes it a compile error to add a command that no rulebook allows. */
export const RULEBOOKS: Readonly<Record<RulesVersion | Unplayable, Rulebook>> = BOOKS;

/** The rules come from a later release, and playing them by guesswork would give wrong results. */
export class UnknownRules extends Error {
  override name = 'UnknownRules';
}

export function rulebookOf({ version }: Rules): Rulebook {
  if (RULES_VERSIONS.includes(version)) return RULEBOOKS[version];
  throw new UnknownRules(`This release does not know version ${version} of the rules`);
}
