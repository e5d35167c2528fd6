import { z } from 'zod';
import { ClubInvitation, ClubSettings, ClubSummary, ClubView } from '../club.ts';
import { LANGUAGES } from '../constants.ts';
import { Id } from '../match.ts';
import { ByCode, ById, Done, Typed, WithCode, type Endpoint } from './parts.ts';

const Nicknamed = z.object({
  nickname: Typed.optional().describe('A guest takes this name first. An account keeps its own'),
});

export const CLUBS = {
  'POST /api/clubs': {
    summary: 'Make a club, as its owner. If I own one of that name, gives its code',
    access: 'player',
    body: ClubSettings.partial({ emblem: true, fair: true }).extend(Nicknamed.shape),
    response: WithCode,
  },
  'GET /api/clubs': {
    summary: 'My clubs, the one that I joined last first',
    access: 'player',
    response: z.object({ clubs: z.array(ClubSummary) }),
  },
  'GET /api/clubs/:code': {
    summary: "A club's week for its members, and its invitation for anybody else",
    access: 'anyone',
    params: ByCode,
    response: z.union([ClubView, ClubInvitation.strict()]),
  },
  'PATCH /api/clubs/:code': {
    summary: 'Change my club, or hand it over. A new device cannot hand it over',
    access: 'player',
    params: ByCode,
    body: ClubSettings.extend({ ownerId: Id }).partial(),
    response: Done,
  },
  'DELETE /api/clubs/:code': {
    summary: 'Close my club for good',
    access: 'player',
    refusesNewDevice: true,
    params: ByCode,
    response: Done,
  },
  'POST /api/clubs/:code/code': {
    summary: 'Give my club a new code and link. The old ones then work only for its members',
    access: 'player',
    params: ByCode,
    response: WithCode,
  },
  'POST /api/clubs/:code/members': {
    summary: 'Join a club, unless I am in it',
    access: 'player',
    params: ByCode,
    body: Nicknamed,
    response: Done,
  },
  'DELETE /api/clubs/:code/members/:id': {
    summary:
      'Leave a club, or remove somebody from mine. They cannot return by the same link. A new device can only leave',
    access: 'player',
    params: ByCode.extend(ById.shape),
    response: Done,
  },
  'POST /api/clubs/:code/races': {
    summary:
      'Call the members who are online to a room or party of mine. If a race has just been called, gives its page instead',
    access: 'player',
    params: ByCode,
    body: z.object({ room: Typed.describe("The room's or the party's code") }),
    response: z.object({ href: z.string() }),
  },
  'GET /api/clubs/:code/results.csv': {
    summary: "Download my club's results, with a row for each member and week",
    access: 'player',
    params: ByCode,
    query: z.object({ language: z.enum(LANGUAGES).default('en').describe('Of the headings') }),
    response: z.string(),
    produces: 'text/csv',
  },
} as const satisfies Record<string, Endpoint>;
