import type { Charm } from '@raiders/engine';

/** Each charm once, with how often it was taken. */
export const countCharms = (charms: readonly Charm[]): { charm: Charm; count: number }[] =>
  [...new Set(charms)].map((charm) => ({
    charm,
    count: charms.filter((one) => one === charm).length,
  }));
