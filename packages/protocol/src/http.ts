import { LEVELS, PACES } from '@raiders/engine';
import { z } from 'zod';
import { LOOKS } from './awards.ts';
import { ClubInvitation, ClubSettings, ClubSummary, ClubView } from './club.ts';
import { LANGUAGES } from './constants.ts';
import { DuelSummary, DuelView, NewDuel, Rivalry } from './duel.ts';
import { Charm, ExpeditionView, MyExpeditions } from './expedition.ts';
import {
  Bag,
  Day,
  GameInProgress,
  Gem,
  Id,
  MatchView,
  Player,
  Receipt,
  RunResult,
  Unsent,
} from './match.ts';
import { Act, Case, LoggedAct } from './moderation.ts';
import { NewsList } from './news.ts';
import { PartyAction, PartySettings, PartyView } from './party.ts';
import { OpenTable, RoomSettings } from './room.ts';
import { Award, FriendsView, Leaderboard, MyProgress, Profile, RowParts } from './social.ts';
import {
  BoardAhead,
  Calendar,
  CampaignView,
  DailyView,
  DayView,
  OfflineGame,
  SprintView,
} from './solo.ts';

export interface Endpoint {
  readonly summary: string;
  /** Who may call it. A `player` is a guest or an account. */
  readonly access: 'anyone' | 'player' | 'account' | 'moderator';
  readonly params?: z.ZodType;
  readonly query?: z.ZodType;
  readonly body?: z.ZodType;
  readonly response: z.ZodType;
}

/**
 * Text that a person typed. Only its length is checked here; `typed.ts` checks the rest, so that
 * the refusal names the cause.
 */
const Typed = z.string().max(1000);
const Credentials = z.object({ name: Typed, password: Typed });
const ByName = z.object({ name: Typed });
const ById = z.object({ id: Id });
const ByDay = z.object({ day: Day });
const ByLeaderboard = z.object({ board: z.string().max(32) });
const Period = z.enum(['week', 'all']).default('all').describe('For the sprint and the expedition');
const ByCode = z.object({ code: Typed });
const Nicknamed = z.object({
  nickname: Typed.optional().describe('A guest takes this name first. An account keeps its own'),
});
const Done = z.object({});
const Started = z.object({ matchId: Id });
const WithCode = z.object({ code: z.string() });
const RecoveryCode = z.object({ recoveryCode: z.string().describe('Shown only this once') });
const Recoverable = Player.extend(RecoveryCode.shape);

/** The HTTP API. The server's validation, the OpenAPI document and the client's types come from it. */
export const ENDPOINTS = {
  'GET /api/server': {
    summary: 'Where friends can reach this server',
    access: 'anyone',
    response: z.object({
      publicUrl: z.string().nullable(),
      lanUrls: z.array(z.string()).describe("Given only to the server's own computer, best first"),
      ownComputer: z.boolean().describe('Whether the caller is that computer'),
    }),
  },

  'POST /api/guests': {
    summary: 'Become a guest, unless signed in already',
    access: 'anyone',
    query: z.object({ language: z.enum(LANGUAGES).default('en') }),
    response: Player,
  },
  'POST /api/accounts': {
    summary: "Sign up, keeping a guest's progress",
    access: 'anyone',
    body: Credentials,
    response: Recoverable,
  },
  'POST /api/sessions': {
    summary: "Sign in, merging a guest's progress",
    access: 'anyone',
    body: Credentials,
    response: Player,
  },
  'GET /api/sessions/current': {
    summary: 'Who I am, if anybody',
    access: 'anyone',
    response: z.object({
      player: Player.nullable(),
      banned: Player.optional().describe('In place of `player`, while they are banned'),
    }),
  },
  'DELETE /api/sessions/current': { summary: 'Sign out here', access: 'anyone', response: Done },
  'DELETE /api/sessions': { summary: 'Sign out everywhere', access: 'player', response: Done },
  'POST /api/recoveries': {
    summary: 'Set a new password with the recovery code, and sign in',
    access: 'anyone',
    body: Credentials.extend({ recoveryCode: Typed }),
    response: Recoverable,
  },
  'GET /api/me': { summary: 'Who I am', access: 'player', response: Player },

  'PUT /api/me/avatar': {
    summary: 'Choose my gem',
    access: 'player',
    body: z.object({ avatar: Gem }),
    response: Player,
  },
  'POST /api/me/awards': {
    summary: 'Grant me the achievements and looks that I have earned, and list all that there are',
    access: 'player',
    response: z.object({ awards: z.array(Award) }),
  },
  'PUT /api/me/looks': {
    summary: 'Wear looks that I have earned. Null is the plain one, and a kind left out stays',
    access: 'player',
    body: z
      .strictObject({
        face: z.enum(LOOKS.face).nullable(),
        trail: z.enum(LOOKS.trail).nullable(),
        frame: z.enum(LOOKS.frame).nullable(),
      })
      .partial(),
    response: Player,
  },
  'PUT /api/me/nickname': {
    summary: 'Choose my name as a guest. Others may have it too',
    access: 'player',
    body: z.object({ nickname: Typed }),
    response: Player,
  },
  'PUT /api/me/password': {
    summary: 'Change my password, replace my recovery code, and sign out everywhere else',
    access: 'account',
    body: z.object({ current: Typed, password: Typed }),
    response: RecoveryCode,
  },
  'POST /api/me/recovery-code': {
    summary: 'Replace my recovery code',
    access: 'account',
    body: z.object({ password: Typed }),
    response: RecoveryCode,
  },
  'GET /api/me/progress': {
    summary: 'How I play, and how that has changed',
    access: 'player',
    response: MyProgress,
  },
  'GET /api/me/export': {
    summary: 'Download my data',
    access: 'player',
    response: z.record(z.string(), z.unknown()),
  },
  'DELETE /api/me': {
    summary: 'Delete me and all that is stored about me',
    access: 'player',
    body: z.object({ password: Typed.optional().describe('A guest has none') }),
    response: Done,
  },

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
        .max(Math.max(...LEVELS.map(({ number }) => number))),
    }),
    body: z.object({
      relaxed: z.boolean().default(false),

      upright: z.boolean().default(false).describe('Deal it in its shape for an upright phone'),
    }),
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
    access: 'player',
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
    access: 'player',
    params: z.object({ month: z.string().regex(/^\d{4}-\d\d$/) }),
    response: Calendar,
  },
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
    summary: 'Change my club, or hand it over',
    access: 'player',
    params: ByCode,
    body: ClubSettings.extend({ ownerId: Id }).partial(),
    response: Done,
  },
  'DELETE /api/clubs/:code': {
    summary: 'Close my club for good',
    access: 'player',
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
    summary: 'Leave a club, or remove somebody from mine. They cannot return by the same link',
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
  },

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

  'GET /api/leaderboards': {
    summary: 'The leaderboards that have somebody on them, if only me',
    access: 'anyone',
    response: z.object({
      boards: z.array(z.string()),
      thisWeek: z.array(z.string()).describe('Those of them that have somebody for `period=week`'),
    }),
  },
  'GET /api/leaderboards/:board': {
    summary:
      'A page of `campaign`, `level-7`, `daily`, `daily-2027-01-31`, `sprint`, `expedition` or `rating`, and my place',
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

  'PUT /api/queue': {
    summary:
      'Look for a quick match. Repeat it every second until it gives a room, and then follow that room',
    access: 'player',
    response: z.object({ code: z.string().nullable(), others: z.int().describe('Others waiting') }),
  },
  'DELETE /api/queue': {
    summary: 'Stop looking. Gives the room if its race has started',
    access: 'player',
    response: z.object({ code: z.string().nullable() }),
  },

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

export type Endpoints = typeof ENDPOINTS;
export type EndpointName = keyof Endpoints;
export type ResponseOf<Name extends EndpointName> = z.output<Endpoints[Name]['response']>;

type Part<Name extends EndpointName> = keyof Endpoints[Name] & ('params' | 'query' | 'body');
/** A query that has a default for everything may be left out. */
type Defaulted<Name extends EndpointName> = {
  [P in Part<Name> & 'query']: object extends z.input<Endpoints[Name][P]> ? P : never;
}[Part<Name> & 'query'];
/** What a caller sends. */
export type RequestOf<Name extends EndpointName> = {
  [P in Exclude<Part<Name>, Defaulted<Name>>]: z.input<Endpoints[Name][P]>;
} & { [P in Defaulted<Name>]?: z.input<Endpoints[Name][P]> };
/** What a handler gets once defaults are filled in. @public */
export type InputOf<Name extends EndpointName> = {
  [P in Part<Name>]: z.output<Endpoints[Name][P]>;
};
