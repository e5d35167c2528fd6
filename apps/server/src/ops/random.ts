import { createHash, randomBytes, randomFillSync } from 'node:crypto';
import type { Random } from '@raiders/engine';

/** A deal draws thousands of numbers, which are far cheaper to fetch together. */
const pool = new Uint32Array(4096);
let drawn = 0;

/** Boards are dealt from this, so they have no seed to guess. */
export const secureRandom: Random = () => {
  if (drawn === 0) randomFillSync(pool);
  const value = pool[drawn] as number;
  drawn = (drawn + 1) % pool.length;
  return value / 2 ** 32;
};

/** Hex, so that an id never looks like a command-line flag. */
export const newId = (): string => randomBytes(8).toString('hex');
export const newToken = (): string => randomBytes(32).toString('base64url');

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');
