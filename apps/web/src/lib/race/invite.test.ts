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
