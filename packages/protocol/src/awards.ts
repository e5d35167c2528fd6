// The names of everything that a player can earn. The server's modes define their goals.
import type { Looks } from '@raiders/engine';

// prettier-ignore
export const ACHIEVEMENTS = {
  journey: ['first-steps', 'first-relic', 'open-sesame', 'unhurried', 'brilliant', 'starry-sky'],
  expedition: ['past-the-guardian', 'far-horizon'],
  skill: ['thousand-links', 'on-a-roll', 'flawless'],
  challenges: ['daybreak', 'seven-suns', 'almanac', 'warmed-up', 'fleet-footed', 'on-the-podium'],
  together: [
    'first-win', 'champion', 'giant-slayer', 'storm-rider', 'shoulder-to-shoulder', 'ghost-hunter',
    'lantern-night', 'life-of-the-party',
  ],
} as const;
export type Achievement = (typeof ACHIEVEMENTS)[keyof typeof ACHIEVEMENTS][number];

/** Besides the plain one of each kind, which everybody has and which has no name. */
export const LOOKS = {
  face: ['celadon', 'porcelain', 'papyrus', 'rose-stone', 'gilt'],
  trail: ['silk', 'pearls', 'bamboo', 'embers', 'milky-way'],
  frame: ['coin', 'lotus', 'star-tile', 'wings', 'crown'],
} as const satisfies Record<keyof Looks, readonly string[]>;
export type LookKind = keyof typeof LOOKS;
export type Look = (typeof LOOKS)[LookKind][number];

export type AwardName = Achievement | Look;
