import { PACES } from '@raiders/engine';
import { z } from 'zod';
import { LANGUAGES } from '../constants.ts';
import { Id } from '../match.ts';
import { PartyAction, PartySettings, PartyView } from '../party.ts';
import { OpenTable, RoomSettings } from '../room.ts';
import { ByCode, Done, Typed, WithCode, type Endpoint } from './parts.ts';

export const ROOMS = {
  'GET /api/server': {
    summary: 'Where friends can reach this server',
    access: 'anyone',
    response: z.object({
      publicUrl: z.string().nullable(),
      lanUrls: z.array(z.string()).describe("Given only to the server's own computer, best first"),
      ownComputer: z.boolean().describe('Whether the caller is that computer'),
    }),
  },

  'GET /api/rooms': {
    summary: 'Open rooms that have a free seat and somebody in them, longest listed first',
    access: 'anyone',
    response: z.object({ rooms: z.array(OpenTable) }),
  },
  'POST /api/rooms': {
    summary: 'Open a room. With `bot`, a race starts at once against that bot, or teams of them',
    access: 'player',
    body: z.object({ settings: RoomSettings.partial().optional(), bot: z.enum(PACES).optional() }),
    response: WithCode,
  },
  'POST /api/parties': {
    summary: 'Open a party, as its host',
    access: 'player',
    body: z.object({
      settings: PartySettings.partial().optional(),
      language: z.enum(LANGUAGES).default('en').describe('Of made-up nicknames'),
    }),
    response: WithCode,
  },
  'GET /api/parties/:code': {
    summary: 'A party as it stands. The socket topic `party:<code>` follows it',
    access: 'anyone',
    params: ByCode,
    response: PartyView,
  },
  'POST /api/parties/:code/members': {
    summary:
      'Join a party, take a place that its host has handed back, or change my nickname in its lobby',
    access: 'player',
    params: ByCode,
    body: z.object({ nickname: Typed.default('') }),
    response: Done,
  },
  'POST /api/parties/:code/reports': {
    summary: "Report a member's nickname to the moderators",
    access: 'player',
    params: ByCode,
    body: z.object({ member: Id }),
    response: Done,
  },
  'POST /api/parties/:code/actions': {
    summary: 'Steer my party. Gives the code of the party that its crowd is then in',
    access: 'player',
    params: ByCode,
    body: PartyAction,
    response: WithCode,
  },
} as const satisfies Record<string, Endpoint>;
