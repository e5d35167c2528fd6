import { profilePath } from '@raiders/protocol';
import { expect, test } from 'vitest';
import { nextPath, returningTo } from './links.ts';

const at = (path) => new URL(path, 'https://game.example');
const signIn = (next) => at(`/sign-in?next=${encodeURIComponent(next)}`);

test('a form leads back to the page that linked to it, even by way of another form', () => {
  const page = '/leaderboards?board=level-3&among=friends';
  const signUp = returningTo('/sign-up', at(page));
  expect(nextPath(at(returningTo('/sign-in', at(signUp))))).toBe(page);
});

test.each([
  'https://other.example/friends',
  '//other.example/friends',
  '/\\other.example/friends',
  '/.//other.example',
  'javascript:void 0',
  'http://',
  '/sign-in',
])('next=%s leads home', (next) => expect(nextPath(signIn(next))).toBe('/'));

test('a link to a profile holds nothing that a chat app would end it at', () => {
  expect(profilePath("O'Hara Jr.")).toBe('/u/O%27Hara%20Jr%2e');
});
