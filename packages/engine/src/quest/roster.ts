// The seven guardians, as the journey and the expedition both meet them.
import type { Act, Guardian, GuardianPhase, Place, ShiftRule } from '../types.ts';

const phase = (every: number, reach: number, ...acts: Act[]): GuardianPhase => ({
  acts,
  every,
  reach,
});

/** The last phase is its rage. */
const PHASES: Readonly<Record<Place, readonly GuardianPhase[]>> = {
  xian: [phase(3, 2, 'soldiers'), phase(2, 2, 'soldiers')],
  dunhuang: [phase(3, 5, 'veil'), phase(2, 6, 'veil')],
  samarkand: [phase(4, 3, 'freeze'), phase(3, 4, 'freeze')],
  isfahan: [phase(4, 3, 'lock'), phase(3, 3, 'lock')],
  petra: [phase(4, 1, 'fuse'), phase(3, 2, 'fuse')],
  cairo: [phase(5, 0, 'turn'), phase(3, 0, 'turn')],
  vault: [
    phase(4, 4, 'soldiers', 'veil'),
    phase(3, 3, 'freeze', 'lock'),
    phase(2, 1, 'turn', 'fuse'),
  ],
};

const FUSE_LINKS = 3;

/** The slides that a guardian turns through. */
const SLIDES: Readonly<Partial<Record<Place, readonly ShiftRule[]>>> = {
  cairo: ['still', 'part-horizontally', 'down', 'part-vertically', 'up'],
  vault: ['still', 'down', 'part-horizontally', 'up'],
};

/** A guardian's part of the rules, for a board of so many pairs. */
export function guardedBy(
  place: Place,
  pairs: number,
  longerFuses = 0,
): { goal: Guardian; shifts: readonly ShiftRule[] } {
  return {
    goal: {
      kind: 'guardian',
      place,
      strength: pairs,
      phases: PHASES[place],
      fuseLinks: FUSE_LINKS + longerFuses,
    },
    shifts: SLIDES[place] ?? ['still'],
  };
}
