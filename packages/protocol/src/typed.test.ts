import { expect, test } from 'vitest';
import { nameKey, parseName, parseNewPassword, parseRoomCode } from './typed.ts';

test.each([
  'K7M2Q',
  ' k7m-2q ',
  'k 7 m — 2 q',
  'Ｋ７ｍ－２Ｑ',
  'https://example.org/race/k7m2q/?from=chat',
  '来比赛吧：http://example.org:3000/race/K7M2Q。',
])('%j is a room code', (typed) => expect(parseRoomCode(typed)).toBe('K7M2Q'));

test.each(['', 'K7M2', 'K7M2QQ', 'K7M2\0', '房间号码啊'])('%j is not a room code', (typed) => {
  expect(() => parseRoomCode(typed)).toThrow('bad-room-code');
});

test.each([
  ['Zoë', ' ZOE\u0308 '],
  ['raider7', 'Ｒａｉｄｅｒ７'],
  ['小明', '\u3000小明'],
  ['Straße', 'STRASSE'],
])('%j and %j are one name', (a, b) => {
  expect(nameKey(parseName(b))).toBe(nameKey(a));
});

test.each([
  ['a', 'name-length'],
  ['x'.repeat(21), 'name-length'],
  ['ab\0', 'name-invisible'],
  ['a\u200Bb', 'name-invisible'],
  ['a\u3164b', 'name-invisible'],
  ['a\nb', 'name-invisible'],
  ['<b>x</b>', 'name-characters'],
  ['..', 'name-characters'],
])('the name %j is refused as %s', (typed, code) => expect(() => parseName(typed)).toThrow(code));

test('passwords keep their spaces, and accents in either form agree', () => {
  expect(parseNewPassword(' cafe\u0301 芝麻开门 ')).toBe(' caf\u00e9 芝麻开门 ');
  expect(parseNewPassword('密'.repeat(128))).toHaveLength(128);
  expect(() => parseNewPassword('short')).toThrow('password-length');
});
