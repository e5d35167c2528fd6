import { z } from 'zod';
import { Player } from '../match.ts';
import { NewsList } from '../news.ts';
import { FriendsView, Profile } from '../social.ts';
import { ByCode, ByName, Done, Typed, WithCode, type Endpoint } from './parts.ts';

export const FRIENDS = {
  'GET /api/news': {
    summary: 'What awaits me, and what has happened to me. The socket topic `news` follows it',
    access: 'player',
    response: z.object({ news: NewsList }),
  },
  'POST /api/news/read': {
    summary: 'Mark news as read, on all my devices',
    access: 'player',
    body: z.object({ ids: z.array(z.int32()).max(200) }),
    response: Done,
  },

  'GET /api/players': {
    summary: 'Find accounts by the start of their name',
    access: 'anyone',
    query: z.object({ search: Typed }),
    response: z.object({ players: z.array(Player) }),
  },
  'GET /api/players/:name': {
    summary: 'A public profile',
    access: 'anyone',
    params: ByName,
    response: Profile,
  },

  'GET /api/friends': {
    summary: 'My friends and requests',
    access: 'account',
    response: FriendsView,
  },
  'PUT /api/friends/:name': {
    summary: 'Send or accept a friend request',
    access: 'account',
    params: ByName,
    response: Done,
  },
  'DELETE /api/friends/:name': {
    summary: 'Remove a friend, or decline or withdraw a request',
    access: 'account',
    params: ByName,
    response: Done,
  },
  'PUT /api/blocks/:name': {
    summary: 'Block a player',
    access: 'account',
    params: ByName,
    response: Done,
  },
  'DELETE /api/blocks/:name': {
    summary: 'Unblock a player',
    access: 'account',
    params: ByName,
    response: Done,
  },
  'POST /api/challenges': {
    summary:
      'Open a room for two. Once I follow it, my friend is invited, and their joining starts the race. If a challenge between us is open, gives its room',
    access: 'account',
    body: ByName,
    response: WithCode,
  },
  'DELETE /api/challenges/:code': {
    summary: 'Decline a challenge',
    access: 'account',
    params: ByCode,
    response: Done,
  },
} as const satisfies Record<string, Endpoint>;
