import { z } from 'zod';
import { DuelSummary, DuelView, NewDuel, Rivalry } from '../duel.ts';
import { ById, ByName, Done, Started, type Endpoint } from './parts.ts';

export const DUELS = {
  'POST /api/duels': {
    summary: 'Open a duel on a fresh board, and start my try',
    access: 'player',
    body: NewDuel,
    response: Started.extend(ById.shape),
  },
  'GET /api/duels': {
    summary: 'My latest duels, newest first',
    access: 'player',
    response: z.object({ duels: z.array(DuelSummary) }),
  },
  'GET /api/duels/:id': {
    summary: 'A duel and its table. Reading it spends nothing',
    access: 'anyone',
    params: ById,
    response: DuelView,
  },
  'POST /api/duels/:id/runs': {
    summary: 'Start or resume my one try',
    access: 'player',
    params: ById,
    response: Started,
  },
  'DELETE /api/duels/:id': {
    summary: 'Decline a duel that I have not tried, or close a link of mine',
    access: 'player',
    params: ById,
    response: Done,
  },
  'GET /api/rivalries/:name': {
    summary: 'My duels and races against a player',
    access: 'player',
    params: ByName,
    response: Rivalry,
  },
} as const satisfies Record<string, Endpoint>;
