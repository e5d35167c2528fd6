import { z } from 'zod';
import { LOOKS } from '../awards.ts';
import { LANGUAGES } from '../constants.ts';
import { Gem, Player } from '../match.ts';
import { Award, MyProgress, Stalls } from '../social.ts';
import { Done, Typed, type Endpoint } from './parts.ts';

const Credentials = z.object({ name: Typed, password: Typed });
const RecoveryCode = z.object({ recoveryCode: z.string().describe('Shown only this once') });
const Recoverable = Player.extend(RecoveryCode.shape);

export const ACCOUNTS = {
  'POST /api/guests': {
    summary: 'Become a guest, unless signed in already',
    access: 'anyone',
    query: z.object({ language: z.enum(LANGUAGES).default('en') }),
    response: Player,
  },
  'POST /api/accounts': {
    summary: "Sign up, keeping a guest's progress",
    access: 'anyone',
    refusesNewDevice: true,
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
  'DELETE /api/sessions': {
    summary: 'Sign out everywhere',
    access: 'player',
    refusesNewDevice: true,
    response: Done,
  },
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
  'GET /api/me/stalls': {
    summary: 'Positions in which I stalled in my latest games, for practice',
    access: 'player',
    response: Stalls,
  },
  'GET /api/me/export': {
    summary: 'Download my data',
    access: 'player',
    refusesNewDevice: true,
    response: z.record(z.string(), z.unknown()),
  },
  'DELETE /api/me': {
    summary: 'Delete me and all that is stored about me',
    access: 'player',
    body: z.object({ password: Typed.optional().describe('A guest has none') }),
    response: Done,
  },
} as const satisfies Record<string, Endpoint>;
