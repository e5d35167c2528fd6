// Parses names, passwords and codes as people type them. The web app's forms and the server share
// this file.
import { CLUB_NAME_LENGTH, NAME_LENGTH, PASSWORD_LENGTH } from './constants.ts';
import { Refusal } from './refusal.ts';

/** No 0, 1, I, L or O, which people mix up, and no other vowel, so that no words appear. */
export const CODE_ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';
export const ROOM_CODE_LENGTH = 5;
/** A club's code lasts for years and guards its members' names, so it must not be guessable. */
export const CLUB_CODE_LENGTH = 10;
export const HANDOVER_CODE_LENGTH = 10;

const fits = (text: string, { min, max }: typeof NAME_LENGTH) =>
  [...text].length >= min && [...text].length <= max;

const tidyName = (typed: string) => typed.normalize('NFKC').trim().replace(/ +/g, ' ');

// Keyboards differ in which of each they type.
const APOSTROPHES = /['‘’ʻʼ\u05f3]/gu;
const MIDDLE_DOTS = /[·・•‧∙⋅]/gu;
const DASHES = /\p{Pd}/gu;
/** The accent keys stand in for an apostrophe. NFKC makes `´` a space under an accent. */
const LOOSE_ACCENTS = / \u0301|`/g;
/** Japanese writes the hyphen of a foreign name as an equals sign. */
const KANA_HYPHEN = /[ァ-ー]=(?=[ァ-ー])/u;
/** U+0F0B separates Tibetan syllables. */
const OTHER_PARTS = /[\p{L}\p{M}\p{N} _.\u0f0b\p{Cf}]/u;
const PART = [KANA_HYPHEN, APOSTROPHES, MIDDLE_DOTS, DASHES, OTHER_PARTS]
  .map(({ source }) => source)
  .join('|');
const NAME = new RegExp(String.raw`^_*(?=[\p{L}\p{N}])(?:${PART})*`, 'u');

/** The longest start of a text that could be a name. */
export const leadingName = (text: string): string => NAME.exec(text)?.[0] ?? '';

const VIRAMA = '[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0bcd\u0c4d\u0ccd\u0d4d\u0dca\u1039\u103a\u17d2]';
/** Invisible characters that are part of a script's spelling, in the places where they are. */
const SPELLING_AIDS = new RegExp(
  [
    String.raw`\p{sc=Arabic}\p{M}*\u200c(?=\p{sc=Arabic})`,
    String.raw`${VIRAMA}[\u200c\u200d]|\u200d(?=${VIRAMA})`,
    String.raw`\p{sc=Han}[\u{e0100}-\u{e01ef}]`,
    String.raw`[\u1820-\u18aa][\u180b-\u180f]`,
  ].join('|'),
  'gu',
);
const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
/** One of these is a whole syllable, and often a whole name. */
const SYLLABLE = /^[\p{Ideographic}가-힣]$/u;

/** The name as it is shown. */
export function parseName(typed: string): string {
  const name = tidyName(typed).replace(LOOSE_ACCENTS, "'");
  if (INVISIBLE.test(name.replace(SPELLING_AIDS, ''))) throw new Refusal('name-invisible');
  if (!fits(name, NAME_LENGTH) && !SYLLABLE.test(name)) throw new Refusal('name-length');
  if (leadingName(name) !== name) throw new Refusal('name-characters');
  return name;
}

/** An emoji, with the invisible characters that choose its look or join it to the next. */
const EMOJI = /\p{Emoji}\ufe0f?(?:\u200d(?=\p{Emoji}))?/gu;

/** Nobody signs in by a club's name, so it may hold any punctuation or emoji, and stays as typed. */
export function parseClubName(typed: string): string {
  const name = typed.normalize('NFC').replace(/\s+/g, ' ').trim();
  if (INVISIBLE.test(name.replace(SPELLING_AIDS, '').replace(EMOJI, '')))
    throw new Refusal('name-invisible');
  const isLongEnough = fits(name, CLUB_NAME_LENGTH) || SYLLABLE.test(name);
  if (!isLongEnough || !/[\p{L}\p{N}]/u.test(name)) throw new Refusal('club-name');
  return name;
}

/** A name without its case and width. Upper case comes first to fold ß and ς. */
function spellingKey(typed: string): string {
  return tidyName(typed).replaceAll('\0', '\uFFFD').toUpperCase().toLowerCase().normalize('NFKC');
}

/** Like `spellingKey`, and also the same whichever keyboard typed the punctuation. */
function letterKey(typed: string): string {
  return spellingKey(typed)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/i\u0307+/g, 'i')
    .replace(APOSTROPHES, "'")
    .replace(MIDDLE_DOTS, '·')
    .replace(DASHES, '-');
}

/**
 * Letters that lose their accent in capitals, or that differ by keyboard. Each counts as the letter
 * at the same place in `STANDARD`.
 */
const VARIANTS = 'άέήίόύώϊϋΐΰςёșț=\u0649\u06cc\u06a9\u0622\u0623\u0625\u0671';
const STANDARD = 'αεηιουωιυιυσеşţ-\u064a\u064a\u0643\u0627\u0627\u0627\u0627';
/** Arabic's stretching stroke and its optional vowel marks. */
const ARABIC_EXTRAS = /\u0640|[\u064b-\u0652]/g;
const ARABIC_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** The same for all spellings of one name. Stored, so a change needs a migration like 0013. */
export function nameKey(typed: string): string {
  return letterKey(typed)
    .replace(LOOSE_ACCENTS, "'")
    .replace(ARABIC_EXTRAS, '')
    .replace(ARABIC_DIGITS, asciiDigit)
    .replace(/./gu, (char) => STANDARD[VARIANTS.indexOf(char)] ?? char);
}

/**
 * The keys that an account of this name may have, most exact first. If several accounts existed
 * before their names counted as the same, all but one have their own spelling after the key.
 */
export function accountKeys(typed: string): string[] {
  const key = nameKey(typed);
  return [`${key}/${spellingKey(typed)}`, `${key}/${letterKey(typed)}`, key];
}

/** Unicode keeps each script's digits in a row, from zero. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let value = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - value - 1))) value++;
  return String(value % 10);
}

const plainCapitals = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, asciiDigit)
    .toUpperCase();

export const normalizePassword = (typed: string): string => typed.normalize('NFKC');

export function parseNewPassword(typed: string): string {
  if (!fits(typed.normalize('NFC'), PASSWORD_LENGTH)) throw new Refusal('password-length');
  return normalizePassword(typed);
}

/** Room and recovery codes ignore case, width, spaces, punctuation and the script of digits. */
export function normalizeCode(typed: string): string {
  return plainCapitals(typed).replace(/[\s\p{P}\p{Cf}]/gu, '');
}

const couldBeCode = (word: string) => [...word].every((char) => CODE_ALPHABET.includes(char));

/** Takes a code, an invite link, or a message that holds either. */
function findCode(typed: string, length: number, link: RegExp): string | undefined {
  const message = plainCapitals(typed);
  const text = link.exec(message)?.[1] ?? message.replace(/HTTPS?:\S*/g, '');
  const words = text.match(/[A-Z\d]+/g) ?? [];
  // A code has no vowels, which tells it from the words around it.
  const pieces = words.filter(couldBeCode);
  const whole = new Set(pieces.filter((piece) => piece.length === length));
  return [words, [...whole], pieces]
    .map((reading) => reading.join(''))
    .find((reading) => reading.length === length);
}

export function parseRoomCode(typed: string): string {
  const code = findCode(typed, ROOM_CODE_LENGTH, /\/(?:RACE|PARTY)\/([A-Z\d-]+)/);
  if (!code) throw new Refusal('bad-room-code');
  return code;
}

export function parseHandoverCode(typed: string): string {
  const code = findCode(typed, HANDOVER_CODE_LENGTH, /\/HANDOVER[^#\s]*#([A-Z\d-]+)/);
  if (!code || !couldBeCode(code)) throw new Refusal('bad-handover-code');
  return code;
}

export function parseClubCode(typed: string): string {
  const code = findCode(typed, CLUB_CODE_LENGTH, /\/CLUB\/([A-Z\d-]+)/);
  if (!code || !couldBeCode(code)) throw new Refusal('bad-club-code');
  return code;
}
