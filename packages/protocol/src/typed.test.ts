import { expect, test } from 'vitest';
import {
  nameKey,
  parseClubCode,
  parseClubName,
  parseHandoverCode,
  parseName,
  parseNewPassword,
  parseRoomCode,
} from './typed.ts';

test.each([
  'K7M2Q',
  ' k7m-2q ',
  'k 7 m — 2 q',
  'Ｋ７ｍ－２Ｑ',
  'https://example.org/race/k7m2q/?from=chat',
  '来比赛吧：http://example.org:3000/race/K7M2Q。',
  'Race me in Treasure Raiders!\nhttps://example.org/race/K7M2Q%EF%BC%8C',
  'K7M2Q。',
  'K7M2Q.',
  'K7M2Q，快来',
  'K7.M2Q!',
  'Room K7M2Q',
  '房间号K7M2Q',
  '房间号：ｋ７ｍ ２ｑ',
  "Let's race at 8, the code is 'k7m2q'",
  'Room K7M2Q, on https://example.org',
  'K٧M۲Q',
  'k७m๒q',
])('%j is a room code', (typed) => expect(parseRoomCode(typed)).toBe('K7M2Q'));

test.each([
  '',
  'K7M2',
  'K7M2QQ',
  'K7M2\0',
  '房间号码啊',
  'K7M2Q or CZ7TH',
  'https://example.org/daily',
])('%j is not a room code', (typed) => {
  expect(() => parseRoomCode(typed)).toThrow('bad-room-code');
});

test.each([
  'K7M2QCZ7TH',
  ' k7m2q-cz7th ',
  'Ｋ７Ｍ２Ｑ ＣＺ７ＴＨ',
  '邀请码：K7M2QCZ7TH。',
  'Join Class 3B in Treasure Raiders! https://example.org/club/k7m2qcz7th?from=chat',
])("%j is a club's code", (typed) => expect(parseClubCode(typed)).toBe('K7M2QCZ7TH'));

test.each([
  'k7m2q-cz7th',
  'Ｋ７Ｍ２Ｑ ＣＺ７ＴＨ',
  'https://example.org/handover#K7M2QCZ7TH%E3%80%82',
  'https://example.org/handover?next=%2Fclub%2FBBBBBCCCCC#k7m2qcz7th',
])("%j is a device's code", (typed) => expect(parseHandoverCode(typed)).toBe('K7M2QCZ7TH'));

test.each(['', 'K7M2Q-CZ7T', 'K7M2Q-CZ7TO', 'https://example.org/club/K7M2QCZ7TH'])(
  "%j is not a device's code",
  (typed) => expect(() => parseHandoverCode(typed)).toThrow('bad-handover-code'),
);

test.each(['', 'K7M2Q', 'our new club', 'https://example.org/club'])(
  "%j is not a club's code",
  (typed) => expect(() => parseClubCode(typed)).toThrow('bad-club-code'),
);

test.each([
  ['\u3000三年级（2）班 ', '三年级（2）班'],
  ['R&D,\n floor 3!', 'R&D, floor 3!'],
  ['Us 👨\u200d👩\u200d👧 ❤\ufe0f', 'Us 👨\u200d👩\u200d👧 ❤\ufe0f'],
  ['家', '家'],
])('a club may be called %j', (typed, name) => expect(parseClubName(typed)).toBe(name));

test.each([
  ['  ', 'club-name'],
  ['?!', 'club-name'],
  ['a'.repeat(100), 'club-name'],
  ['Class\u202e3B', 'name-invisible'],
])('a club may not be called %j', (typed, code) => {
  expect(() => parseClubName(typed)).toThrow(code);
});

test.each([
  ['Zoë', ' ZOE\u0308 '],
  ['raider7', 'Ｒａｉｄｅｒ７'],
  ['小明', '\u3000小明'],
  ['Straße', 'STRASSE'],
  ['irem', 'İrem'],
  ['Işık', 'IŞIK'],
  ["O'Hara", 'O’Hara'],
  ["Мар'яна", 'Марʼяна'],
  ['买买提·艾力', '买买提•艾力'],
  ['アン·リー', 'ｱﾝ･ﾘｰ'],
  ['Jean-Luc', 'Jean\u2011Luc'],
  ['علیرضا', 'علی\u200Cرضا'],
  ["D'Angelo", 'D´Angelo'],
  ["D'Angelo", 'D`Angelo'],
  ['Σοφία', 'ΣΟΦΙΑ'],
  ['علی', 'علي'],
  ['Пётр', 'ПЕТР'],
  ['ジョン゠ポール', 'ジョン＝ポール'],
])('%j and %j are one name', (a, b) => {
  expect(nameKey(parseName(b))).toBe(nameKey(a));
});

test.each([
  '玲',
  '준',
  'O’Hara',
  'ʻIolani',
  'アン・リー',
  '买买提•艾力',
  '葛\u{E0100}城',
  'བཀྲ་ཤིས',
  'علی\u200Cرضا',
  'ශ්\u200Dරියානි',
  'ג׳ון בן־דוד',
  'ᠮᠣᠩᠭ\u180Bᠣᠯ',
])('%j is a name, and is shown as typed', (name) => expect(parseName(name)).toBe(name));

test.each([
  ['a', 'name-length'],
  ['a\u200Cb', 'name-invisible'],
  ['小\u200D明', 'name-invisible'],
  ['علی\u200C', 'name-invisible'],
  ['علی\u200C\u200Cرضا', 'name-invisible'],
  ['a\u202Eb', 'name-invisible'],
  ['irem/irem', 'name-characters'],
  ['・アン', 'name-characters'],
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
