import type { Act, City, Place } from '@raiders/engine';
import { counted } from './grammar.ts';

const guardians: Record<Place, readonly [name: string, does: string]> = {
  xian: ['The Terracotta General', 'He calls up soldiers where you have just linked.'],
  dunhuang: ['The Veiled Dancer', 'She veils the gems near your link.'],
  samarkand: ['The Snow Lion', 'It freezes the gems near your link.'],
  isfahan: ['The Gatekeeper', 'He locks the gaps that you make, and hides new keys.'],
  petra: ['The Fire Djinn', 'It lights short fuses.'],
  cairo: ['The Sphinx', 'It changes which way the tiles slide.'],
  vault: ['The Vault Dragon', 'It has every guardian’s trick.'],
};

const acts: Record<Act, string> = {
  soldiers: 'Calls up soldiers',
  veil: 'Throws veils',
  freeze: 'Freezes gems',
  lock: 'Drops locks',
  fuse: 'Lights a fuse',
  turn: 'Changes direction',
};

/** Each takes the one figure that its power has, if any. */
const powers: Record<City, (figure: number) => string> = {
  xian: (pairs) => `Pounces on ${pairs} pairs.`,
  dunhuang: () => 'Clears all soldiers, veils, ice and fuses.',
  samarkand: (matches) => `Reveals your next ${matches} matches.`,
  isfahan: () => 'Draws in every gem of the commonest kind.',
  petra: (seconds) => `Adds ${seconds} seconds.`,
  cairo: () => 'Sweeps away a whole line of gems.',
};

export default {
  label: 'Goal',
  goals: {
    clear: 'Clear the board',
    order: 'Fill the order',
    dig: 'Dig out the pieces',
    road: 'Open a road',
    free: 'Thaw all the ice',
  },
  left: {
    clear: (left: number) => `${counted(left, 'pair')} left`,
    order: (left: number) => `${counted(left / 2, 'pair')} left`,
    dig: (left: number) => `${counted(left, 'piece')} left`,
    road: (left: number) => `${counted(left, 'tile')} in the way`,
    free: (left: number) => `${left} frozen`,
  },
  met: 'Done!',
  wanted: (gem: string, pairs: number) => `${gem}: ${counted(pairs, 'pair')} left`,
  /** Read out after a cell's name. */
  notes: { order: 'on the order', dig: 'over a piece', road: 'on the road' },

  guardians,
  strength: 'Strength',
  strengthLeft: (left: number, full: number) => `Strength ${left} of ${full}`,
  hits: 'Each pair wears it down, and a link with two turns hits twice.',
  acts,
  due: (links: number) => (links === 1 ? 'after this link' : `in ${links} links`),
  rages: (name: string) => `${name} is furious!`,
  phase: (phase: number, phases: number) => `Phase ${phase} of ${phases}`,
  falls: (name: string) => `${name} yields!`,

  powers,
  charging: 'Links charge it, and combos three times as fast.',
  free: 'Using it costs nothing.',
  relicButton: (relic: string, percent: number) => `${relic}, ${percent}% charged`,
  charged: (relic: string) => `${relic} is ready`,

  swept: (pairs: number) => `${counted(pairs, 'more pair')} swept away`,
  gained: (seconds: number) => `+${seconds} s`,
  lost: (seconds: number) => `−${seconds} s`,
  burnt: 'A fuse burnt down!',
  combo: (links: number) => `Combo ${links}`,
};
