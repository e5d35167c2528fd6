import { expect, test } from 'vitest';
import { inviteFor } from './invite.ts';

const LAN = 'http://192.168.1.7:3000';
const PUBLIC = 'https://game.example';

test.each([
  ['http://localhost:3000', null, [], 'http://localhost:3000', 'computer', 'http://127.0.0.1:3000'],
  ['http://127.0.0.1:3000', null, [LAN], LAN, 'network', 'http://localhost:3000'],
  ['http://localhost:3000', PUBLIC, [LAN], PUBLIC, 'anyone', 'http://127.0.0.1:3000'],
  ['https://tunnel.example', null, [LAN], 'https://tunnel.example', 'anyone', null],
  [LAN, PUBLIC, [], PUBLIC, 'anyone', null],
])('on %s, with public %s and LAN %j', (origin, publicUrl, lanUrls, link, reach, second) => {
  expect(inviteFor(new URL(`${origin}/race/BCDFG?from=chat`), { publicUrl, lanUrls })).toEqual({
    link: `${link}/race/BCDFG`,
    reach,
    secondPlayer: second && `${second}/race/BCDFG`,
  });
});

test('the address that the host chose is used, for as long as the computer has it', () => {
  const server = { publicUrl: null, lanUrls: [LAN, 'http://10.8.0.2:3000'] };
  const linkWith = (chosen) => inviteFor(new URL('http://localhost:3000/a'), server, chosen).link;
  expect(linkWith('http://10.8.0.2:3000')).toBe('http://10.8.0.2:3000/a');
  expect(linkWith('http://10.0.0.9:3000')).toBe(`${LAN}/a`);
});
