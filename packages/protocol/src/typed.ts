// What people type, and which forms mean the same. Forms and the server both read it here.
import { Refusal } from './errors.ts';
import { NAME_LENGTH, PASSWORD_LENGTH } from './limits.ts';

/** No 0, 1, I, L or O, which people mix up, and no other vowel, so that no words appear. */
export const CODE_ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';
export const ROOM_CODE_LENGTH = 5;

const fits = (text: string, { min, max }: typeof NAME_LENGTH) =>
  [...text].length >= min && [...text].length <= max;

const tidyName = (typed: string) => typed.normalize('NFKC').trim().replace(/ +/g, ' ');

/** The name as it is shown. */
export function parseName(typed: string): string {
  const name = tidyName(typed);
  if (/[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u.test(name)) {
    throw new Refusal('name-invisible');
  }
  if (!fits(name, NAME_LENGTH)) throw new Refusal('name-length');
  if (!/^_*[\p{L}\p{N}][\p{L}\p{M}\p{N} _.'·-]*$/u.test(name)) throw new Refusal('name-characters');
  return name;
}

/** The same for all spellings of one name. Upper case comes first to fold ß and ς. */
export function nameKey(typed: string): string {
  return tidyName(typed).replaceAll('\0', '\uFFFD').toUpperCase().toLowerCase().normalize('NFKC');
}

export const normalizePassword = (typed: string): string => typed.normalize('NFKC');

export function parseNewPassword(typed: string): string {
  if (!fits(typed.normalize('NFC'), PASSWORD_LENGTH)) throw new Refusal('password-length');
  return normalizePassword(typed);
}

/** Room and recovery codes ignore case, width, spaces and dashes. */
export function normalizeCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
}

/** Takes a code, or any text that holds an invite link. */
export function parseRoomCode(typed: string): string {
  const inLink = /\/race\/([a-z\d]+)/i.exec(typed.normalize('NFKC'))?.[1];
  const code = normalizeCode(inLink ?? typed);
  if (code.length !== ROOM_CODE_LENGTH || !/^[A-Z\d]+$/.test(code))
    throw new Refusal('bad-room-code');
  return code;
}
