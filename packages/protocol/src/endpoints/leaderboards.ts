import { z } from 'zod';
import { Leaderboard, RowParts } from '../social.ts';
import { ById, Typed, type Endpoint } from './parts.ts';

const ByLeaderboard = z.object({ board: z.string().max(32) });
const Period = z.enum(['week', 'all']).default('all').describe('For the sprint and the expedition');

export const LEADERBOARDS = {
  'GET /api/leaderboards': {
    summary: 'The leaderboards that have somebody on them, if only me or a clubmate',
    access: 'anyone',
    response: z.object({
      boards: z.array(z.string()),
      thisWeek: z.array(z.string()).describe('Those of them that have somebody for `period=week`'),
    }),
  },
  'GET /api/leaderboards/:board': {
    summary:
      'A page of `campaign`, `level-7-v2` (`level-7` for its first edition), `daily`, `daily-2027-01-31`, `sprint`, `expedition` or `rating`, and my place',
    access: 'anyone',
    params: ByLeaderboard,
    query: z.object({
      after: z
        .string()
        .regex(/^\d{1,9}\.\d{1,14}\.[\w-]{1,32}$/)
        .optional(),
      limit: z.coerce.number().int().min(1).max(100).default(20),
      among: z.enum(['everyone', 'friends']).default('everyone'),
      club: Typed.optional().describe('Only the members of this club of mine, its guests too'),
      by: z.enum(['score', 'time']).default('score').describe('For levels and daily boards'),
      period: Period,
    }),
    response: Leaderboard,
  },
  'GET /api/leaderboards/:board/players/:id': {
    summary: "The runs behind a player's row",
    access: 'anyone',
    params: ByLeaderboard.extend(ById.shape),
    query: z.object({ period: Period }),
    response: RowParts,
  },
} as const satisfies Record<string, Endpoint>;
