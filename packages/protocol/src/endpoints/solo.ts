import { ROUTE } from '@raiders/engine';
import { z } from 'zod';
import { Charm, ExpeditionView, MyExpeditions } from '../expedition.ts';
import { Bag, Day, GameInProgress, Id, MatchView, Receipt, RunResult, Unsent } from '../match.ts';
import {
  BoardAhead,
  Calendar,
  CampaignView,
  DailyView,
  DayView,
  OfflineGame,
  SprintView,
} from '../solo.ts';
import { ById, Done, Started, type Endpoint } from './parts.ts';

const ByDay = z.object({ day: Day });

export const SOLO = {
  'GET /api/me/games': {
    summary: 'The games that I can still move in, newest first',
    access: 'player',
    response: z.object({ games: z.array(GameInProgress) }),
  },
  'POST /api/matches/:id/log': {
    summary: 'Hand in moves that the socket did not deliver in time',
    access: 'player',
    params: ById,
    body: Unsent,
    response: Receipt,
  },
  'POST /api/matches/:id/resignation': {
    summary: 'Resign, unless my run has ended already',
    access: 'player',
    params: ById,
    response: Done,
  },

  'GET /api/campaign': {
    summary: 'My progress and my bag',
    access: 'player',
    response: CampaignView,
  },
  'POST /api/campaign/:level/runs': {
    summary: 'Start a level, giving up any level in progress',
    access: 'player',
    params: z.object({
      level: z.coerce
        .number()
        .int()
        .min(1)
        .max(Math.max(...ROUTE)),
    }),
    body: z.object({ relaxed: z.boolean().default(false) }),
    response: Started.extend({ bag: Bag.describe('As the run starts') }),
  },
  'GET /api/campaign/boards': {
    summary: 'Boards of every level, for play without a connection. They are never ranked',
    access: 'anyone',
    response: z.object({ boards: z.array(BoardAhead) }),
  },
  'PUT /api/campaign/games/:id': {
    summary: 'Hand in a game that was played on such a board. A repeat gets the first answer',
    access: 'player',
    params: z.object({
      id: z
        .string()
        .regex(/^[\da-f]{32}$/)
        .describe('Random, made by the device'),
    }),
    body: OfflineGame,
    response: z.object({ runId: Id, result: RunResult }),
  },
  'GET /api/daily': { summary: "My state on today's board", access: 'player', response: DailyView },
  'POST /api/daily/runs': {
    summary: "Start or resume today's ranked try; after that, practise",
    access: 'player',
    response: Started,
  },
  'GET /api/daily/days/:day': {
    summary: "My result on a day's board, and everybody's spread",
    access: 'anyone',
    params: ByDay,
    response: DayView,
  },
  'POST /api/daily/days/:day/runs': {
    summary: "Practise a past day's board",
    access: 'player',
    params: ByDay,
    response: Started,
  },
  'GET /api/daily/months/:month': {
    summary: 'The daily boards of a month, like `2027-01`',
    access: 'anyone',
    params: z.object({ month: z.string().regex(/^\d{4}-\d\d$/) }),
    response: Calendar,
  },
  'GET /api/sprint': {
    summary: 'My sprint runs and bests',
    access: 'player',
    response: SprintView,
  },
  'POST /api/sprint/runs': {
    summary: 'Start a sprint run, or resume the one in progress',
    access: 'player',
    response: Started,
  },
  'GET /api/expedition': { summary: 'My expeditions', access: 'player', response: MyExpeditions },
  'POST /api/expedition/runs': {
    summary: "Resume my expedition's board, or else deal its next, or else begin an expedition",
    access: 'player',
    body: z.object({
      relaxed: z.boolean().default(false).describe('One of each kind can be under way'),
      charm: Charm.optional().describe('The one to take, where some are on offer'),
    }),
    response: Started.extend({ expedition: ExpeditionView }),
  },
  'POST /api/expedition/:id/ending': {
    summary: 'End an expedition of mine where it stands',
    access: 'player',
    params: ById,
    response: Done,
  },
  'GET /api/replays/:id': {
    summary: 'The finished match that a run was part of',
    access: 'anyone',
    params: ById,
    response: z.object({ match: MatchView, seat: z.int().describe("The run's seat") }),
  },
  'POST /api/replays/:id/races': {
    summary: "Race a run's ghost",
    access: 'player',
    params: ById,
    response: Started,
  },
} as const satisfies Record<string, Endpoint>;
