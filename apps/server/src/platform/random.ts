import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Random } from '@raiders/engine';
import { CODE_ALPHABET } from '@raiders/protocol';

/** Boards are dealt from this, so they have no seed to guess. */
export const secureRandom: Random = () => randomInt(2 ** 32) / 2 ** 32;

/** Hex, so that an id never looks like a command-line flag. */
export const newId = (): string => randomBytes(8).toString('hex');
export const newToken = (): string => randomBytes(32).toString('base64url');

export function newCode(length: number): string {
  return Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');
