import { nameKey, normalizePassword, parseNewPassword, Refusal } from '@raiders/protocol';
import { dictionary } from '@zxcvbn-ts/language-common';
import { hash, verify } from 'argon2';

/**
 * The 2,000 most common passwords on a public list of leaks, of those long enough to be allowed.
 */
const COMMON = new Set(
  dictionary['passwords-common'].filter((password) => password.length >= 8).slice(0, 2000),
);
/** That list omits what a rule can find: repeats, and runs along the keyboard or the alphabet. */
const REPEATED = /^(.{1,4})\1+$/u;
const RUNS = ['01234567890', 'abcdefghijklmnopqrstuvwxyz', 'qwertyuiop', 'asdfghjkl'].flatMap(
  (run) => [run, [...run].reverse().join('')],
);
/** It also lacks Chinese favourites: 我爱你 and 一生一世 in letters and digits, and runs on the keypad. */
const CHINESE = /^(woaini|aini|520|521|1314|147|258|369|123|456|789|qq|aa)+$/;

/** Refuses the easiest passwords. Only new passwords are checked, so existing ones keep working. */
export function choosePassword(typed: string, name: string): string {
  const password = parseNewPassword(typed);
  const guess = password.toLowerCase();
  const easy =
    COMMON.has(guess) ||
    REPEATED.test(guess) ||
    CHINESE.test(guess) ||
    RUNS.some((run) => run.includes(guess)) ||
    nameKey(password) === nameKey(name);
  if (easy) throw new Refusal('password-common');
  return password;
}

/** Argon2id, at the least that OWASP advises: 19 MiB and two passes. */
export const hashPassword = (password: string): Promise<string> =>
  hash(password, { memoryCost: 19_456, timeCost: 2, parallelism: 1 });

export const isPassword = (passwordHash: string, typed: string): Promise<boolean> =>
  verify(passwordHash, normalizePassword(typed));
