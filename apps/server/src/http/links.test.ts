import { expect, test } from 'vitest';
import { correctedUrl, readableUrl } from './links.ts';

const PAGES = ['/', '/daily', '/leaderboards', '/replay/:id', '/replay/:id/race'];
const LINKS = ['/', '/daily', '/replay/0a1b', '/replay/0a1b/race', '/leaderboards?board=level-3'];

test.each(['.', ').', '!', '。', '，快来', '）', '。ok?'])(
  'a link loses the %j after it',
  (tail) => {
    for (const link of LINKS) expect(correctedUrl(link + encodeURI(tail), PAGES)).toBe(link);
  },
);

test.each([
  ...LINKS,
  '/daily?from=a.b',
  '/daily?next=%2Fu%2F%E7%8E%B2',
  '/daily.png',
  '/.env',
  '/%00',
  '/..%2f..%2fpackage.json',
  '/nowhere.',
  '//other.example!',
  '//other!',
  '//!',
])('%s is left alone', (url) => expect(correctedUrl(url, PAGES)).toBeUndefined());

test.each([
  ['/Daily', '/daily'],
  ['/DAILY.', '/daily'],
  ['/Replay/0A1b/Race?From=x', '/replay/0A1b/race?From=x'],
])('%s is %s', (url, meant) => expect(correctedUrl(url, PAGES)).toBe(meant));

test.each([
  ['/party/6WD39%', '/party/6WD39'],
  ['/u/%E7%8E%B2%', '/u/%E7%8E%B2'],
  ['/u/%E7%8E%B2%E7%8E', '/u/%E7%8E%B2'],
  ['/u/%E7%8E%B2%E7%8', '/u/%E7%8E%B2'],
  ['//other.example/%', '/'],
  ['/\\other.example/%', '/'],
  ['/%00', '/'],
])('the unreadable %s leads to %s', (url, readable) => expect(readableUrl(url)).toBe(readable));
