import type { Random } from './types.ts';

/** The same seeds give the same numbers on every platform, since all steps are 32-bit integers. */
export function seededRandom(...seeds: number[]): Random {
  let state = seeds.reduce((hash, seed) => scramble(hash + seed + 1), 0);
  return () => scramble((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
}

function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

export function inRandomOrder<T>(items: readonly T[], random: Random): T[] {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const item = result[other] as T;
    result[other] = result[last] as T;
    result[last] = item;
  }
  return result;
}
