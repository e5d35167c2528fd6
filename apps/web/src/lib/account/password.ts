import { Objection } from '$lib/i18n/objection.ts';
import { nameKey, parseNewPassword } from '@raiders/protocol';

/** The head of a public list of leaked passwords, which `vite.config.ts` puts here. */
declare const COMMON_PASSWORDS: string;

/** The list leaves out what a rule can find: repeats, and runs along the keys or the alphabet. */
const REPEATED = /^(.{1,4})\1+$/u;
const RUNS = ['01234567890', 'abcdefghijklmnopqrstuvwxyz', 'qwertyuiop', 'asdfghjkl'].flatMap(
  (run) => [run, [...run].reverse().join('')],
);
/** It also has few Chinese favourites: 我爱你 and 一生一世 in letters and digits, and the keypad. */
const CHINESE = /^(woaini|aini|520|521|1314|147|258|369|123|456|789|qq|aa)+$/;

/** Reads a new password as the forms do, which turn away the easiest guesses. The API does not. */
export function choosePassword(typed: string, name: string): string {
  const password = parseNewPassword(typed);
  const guess = password.toLowerCase();
  const easy =
    COMMON_PASSWORDS.split(' ').includes(guess) ||
    REPEATED.test(guess) ||
    CHINESE.test(guess) ||
    RUNS.some((run) => run.includes(guess)) ||
    nameKey(password) === nameKey(name);
  if (easy) throw new Objection('password-common');
  return password;
}
