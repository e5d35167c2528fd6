import { z } from 'zod';
import { Id, Rating } from '../match.ts';
import { Started, type Endpoint } from './parts.ts';

export const RANKED = {
  'GET /api/ranked': {
    summary: 'My rating, and any ranked race against a recording that I am in',
    access: 'player',
    response: z.object({
      rating: Rating.nullable().describe('Null before my first rated race'),
      open: Id.nullable().describe('A match to resume'),
    }),
  },
  'POST /api/ranked/runs': {
    summary: 'Start a ranked race against a recording or a bot, or resume the one in progress',
    access: 'player',
    response: Started,
  },
  'PUT /api/queue': {
    summary:
      'Look for a live ranked race. Repeat it every second until it gives a room, and then follow that room',
    access: 'player',
    response: z.object({ code: z.string().nullable(), others: z.int().describe('Others waiting') }),
  },
  'DELETE /api/queue': {
    summary: 'Stop looking. Gives the room if its race has started',
    access: 'player',
    response: z.object({ code: z.string().nullable() }),
  },
} as const satisfies Record<string, Endpoint>;
