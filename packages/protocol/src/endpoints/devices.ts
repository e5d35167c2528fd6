import { z } from 'zod';
import { DevicesView, PlayerSummary } from '../devices.ts';
import { Player } from '../match.ts';
import { ByCode, ById, Done, Typed, WithCode, type Endpoint } from './parts.ts';

export const DEVICES = {
  'GET /api/me/devices': {
    summary: 'Where I am signed in',
    access: 'player',
    response: DevicesView,
  },
  'DELETE /api/me/devices/:id': {
    summary: 'Sign a device out. A new device can sign out only itself',
    access: 'player',
    params: ById,
    response: Done,
  },
  'GET /api/me/summary': {
    summary: 'How much I have played, and whether it comes with me if I sign in here',
    access: 'player',
    response: PlayerSummary.extend({ merges: z.boolean() }),
  },

  'POST /api/me/handovers': {
    summary: 'Make a code that signs another device in as me, once',
    access: 'player',
    refusesNewDevice: true,
    response: WithCode.extend({ expiresInMs: z.int() }),
  },
  'POST /api/handovers/previews': {
    summary: 'See whose a code is, without spending it',
    access: 'anyone',
    body: ByCode,
    response: z.object({ player: Player, summary: PlayerSummary }),
  },
  'POST /api/handovers': {
    summary: "Sign in with another device's code, merging a guest's progress",
    access: 'anyone',
    body: ByCode,
    response: Player,
  },

  'PUT /api/me/password-request': {
    summary: 'Ask for a new password without the old one. It takes effect in three days',
    access: 'account',
    refusesNewDevice: true,
    body: z.object({ password: Typed }),
    response: z.object({ dueAt: z.int() }),
  },
  'DELETE /api/me/password-request': {
    summary: 'Cancel the request for a new password',
    access: 'account',
    refusesNewDevice: true,
    response: Done,
  },
} as const satisfies Record<string, Endpoint>;
