import { randomInt } from 'node:crypto';
import { CODE_ALPHABET } from '@raiders/protocol';
import { judgeName } from './names.ts';

/** Rude words that can be spelled with the code's consonants and digits. */
const RUDE =
  /KKK|XXX|F[CK4][KCG]|FGT|[CK]NT|[S5]HT|N[G69]+[3R4]|N4Z|[DC]CK|BTCH|PRN|[S5]3X|4[S5]{2}|WTF|CNM|TMD|R4P/;

/** People read these codes aloud, so one that could offend is drawn again. */
export function newCode(length: number): string {
  const randomChar = () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)];
  const code = Array.from({ length }, randomChar).join('');
  return RUDE.test(code) || judgeName(code) !== 'fit' ? newCode(length) : code;
}
