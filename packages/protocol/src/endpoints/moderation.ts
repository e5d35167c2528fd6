import { z } from 'zod';
import { Id } from '../match.ts';
import { Act, Case, LoggedAct } from '../moderation.ts';
import { ByName, Done, Typed, type Endpoint } from './parts.ts';

export const MODERATION = {
  'POST /api/reports': {
    summary:
      'Report a run or a name to the moderators. A nickname goes by its playerId, and a club by its code',
    access: 'player',
    body: z.union([
      z.object({ runId: Id }),
      ByName,
      z.object({ playerId: Id }),
      z.object({ club: Typed }),
    ]),
    response: Done,
  },
  'GET /api/admin/cases': {
    summary:
      "What awaits a moderator, or else the cases of a name, a player's id or a replay's address",
    access: 'moderator',
    query: z.object({ search: Typed.optional(), only: z.literal('banned').optional() }),
    response: z.object({ cases: z.array(Case) }),
  },
  'POST /api/admin/acts': {
    summary: 'Act on a player or a run',
    access: 'moderator',
    body: Act,
    response: z.object({ recoveryCode: z.string().optional() }),
  },
  'GET /api/admin/acts': {
    summary: "The moderators' log, newest first",
    access: 'moderator',
    query: z.object({ before: z.coerce.number().pipe(z.int32()).optional() }),
    response: z.object({ acts: z.array(LoggedAct), more: z.boolean() }),
  },
} as const satisfies Record<string, Endpoint>;
