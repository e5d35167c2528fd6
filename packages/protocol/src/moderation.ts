import { z } from 'zod';
import { Id, Player, RunResult, SentSetup } from './match.ts';

/** What makes a run look like a program's. */
export const Signal = z.enum(['even', 'flat', 'scanning']);
export type Signal = z.infer<typeof Signal>;

export const Act = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('rename'), playerId: Id, name: z.string().max(1000) }),
  z.object({
    kind: z.enum(['ban', 'unban', 'recover', 'dismiss', 'replace-nicknames', 'free-names']),
    playerId: Id,
  }),
  z.object({ kind: z.enum(['strike', 'release']), runId: Id }),
  z.object({ kind: z.literal('rename-club'), clubId: Id, name: z.string().max(1000) }),
  z.object({ kind: z.literal('dismiss-club'), clubId: Id }),
]);
export type Act = z.infer<typeof Act>;

/** A name, a run or a club's name for a moderator to look at. */
export const Case = z.object({
  player: Player.extend({ banned: z.boolean(), moderator: z.boolean() }),
  nicknames: z.array(z.string()).describe('Their nicknames in parties that have been reported'),
  formerNames: z
    .array(z.string())
    .describe('They still sign in by these, and nobody else can take them'),
  reports: z.int(),
  doubted: z.string().optional().describe('A name or nickname of theirs that the filter doubts'),
  club: z
    .object({ id: Id, name: z.string(), members: z.int() })
    .optional()
    .describe("Set if it is about a club's name. `player` is then its owner"),
  run: z
    .object({
      id: Id,
      setup: SentSetup,
      result: RunResult,
      signals: z.array(Signal),
      state: z.enum(['queued', 'held', 'released', 'struck']).nullable(),
      gapsMs: z.array(z.int()),
    })
    .nullable()
    .describe('Null if it is about the name'),
});
export type Case = z.infer<typeof Case>;

export const LoggedAct = z.object({
  serial: z.int(),
  at: z.int(),
  by: z
    .string()
    .nullable()
    .describe("The moderator's name then; empty once they are deleted; null for the command line"),
  kind: z.enum([
    'rename',
    'ban',
    'unban',
    'recover',
    'dismiss',
    'replace-nicknames',
    'free-names',
    'strike',
    'release',
    'rename-club',
    'dismiss-club',
    'admin',
    'unadmin',
  ]),
  player: Player.nullable(),
  runId: Id.nullable(),
  note: z.string().nullable(),
});
export type LoggedAct = z.infer<typeof LoggedAct>;
