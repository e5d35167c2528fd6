// What moderators are shown.
import { parseLog } from '@raiders/engine';
import { Signal, type Case } from '@raiders/protocol';
import { accountNamed, toPlayer } from '../accounts/players.ts';
import type { Queries } from '../db/transaction.ts';
import type { Player } from '../generated/client.ts';
import type { MatchPolicy } from '../matches/match.ts';
import { parseSetup, StoredResult } from '../matches/stored.ts';

export type Modes = Readonly<Record<string, MatchPolicy>>;

/** How many cases of each kind are shown. More appear as these are dealt with. */
const SHOWN = 20;

/** A run's id, given that or its replay's address. */
export const runIdIn = (typed: string): string =>
  /\/replay\/([\w-]+)/.exec(typed)?.[1] ?? typed.trim();

/**
 * Held runs come first, since their players are waiting. Then come the most reported cases, then
 * those that the game flagged itself.
 */
export async function readQueue(db: Queries, modes: Modes): Promise<Case[]> {
  const player = { banned: false };
  async function flagged(state: 'held' | 'queued') {
    const flags = await db.flag.findMany({
      where: { state, run: { player } },
      orderBy: { at: state === 'held' ? 'asc' : 'desc' },
      take: SHOWN,
    });
    return flags.map(({ runId }) => runId);
  }
  const reported = await db.report.groupBy({
    by: ['playerId', 'runId'],
    where: { doubted: null, OR: [{ player }, { run: { player } }] },
    orderBy: [{ _count: { serial: 'desc' } }, { _min: { serial: 'asc' } }],
    take: SHOWN,
  });
  const doubted = await db.report.findMany({
    where: { doubted: { not: null }, player },
    orderBy: { serial: 'desc' },
    take: SHOWN,
  });
  const order = [
    ...(await flagged('held')),
    ...reported.flatMap(({ playerId, runId }) => playerId ?? runId ?? []),
    ...(await flagged('queued')),
    ...doubted.flatMap(({ playerId }) => playerId ?? []),
  ];
  const cases = await readCases(db, modes, order);
  const place = ({ run, player }: Case) => order.indexOf(run?.id ?? player.id);
  return cases.sort((a, b) => place(a) - place(b));
}

export async function searchCases(db: Queries, modes: Modes, typed: string): Promise<Case[]> {
  const account = await accountNamed(db, typed);
  return readCases(db, modes, [account?.id ?? runIdIn(typed).replace(/[^\w-]/g, '')]);
}

/** Each id is a player's or a run's. */
async function readCases(db: Queries, modes: Modes, ids: string[]): Promise<Case[]> {
  const players = await db.player.findMany({
    where: { id: { in: ids } },
    include: {
      reportsOn: { where: { doubted: { not: null } } },
      _count: { select: { reportsOn: { where: { doubted: null } } } },
    },
  });
  const runs = await db.run.findMany({
    where: { id: { in: ids }, open: false },
    include: { player: true, flag: true, match: true, _count: { select: { reports: true } } },
  });
  return [
    ...players.map((one) => ({
      player: subjectOf(one),
      reports: one._count.reportsOn,
      doubted: one.reportsOn[0]?.doubted ?? undefined,
      run: null,
    })),
    ...runs.flatMap(({ id, player, flag, match, log, result, _count }) => {
      if (!player) return [];
      const times = parseLog(log).flatMap(({ command, at }) =>
        command.kind === 'link' ? [at] : [],
      );
      const run = {
        id,
        setup: parseSetup(modes, match.setup).setup,
        result: StoredResult.parse(result),
        signals: Signal.array().parse(flag?.signals ?? []),
        state: flag?.state ?? null,
        gapsMs: times.map((at, index) => at - (times[index - 1] ?? 0)),
      };
      return [{ player: subjectOf(player), reports: _count.reports, run }];
    }),
  ];
}

function subjectOf(player: Player): Case['player'] {
  return { ...toPlayer(player), banned: player.banned, moderator: player.moderator };
}
