// What moderators are shown.
import { parseLog } from '@raiders/engine';
import { normalizeCode, Signal, type Case } from '@raiders/protocol';
import { accountNamed, accountOnceNamed, toPlayer } from '../accounts/players.ts';
import type { Queries } from '../db/transaction.ts';
import type { Flag, Player } from '../generated/client.ts';
import type { PlayerDataHooks } from '../lifecycle/lifecycle.ts';
import type { MatchPolicy } from '../matches/match.ts';
import { parseSetup, resultOf } from '../matches/stored.ts';

export type Modes = Readonly<Record<string, MatchPolicy & PlayerDataHooks>>;

/** How many cases of each kind are shown. More appear as these are dealt with. */
const SHOWN = 20;
const MOST_BANNED_SHOWN = 100;

/** A run's id, given that or its replay's address. */
export const runIdIn = (typed: string): string =>
  /\/replay\/([\w-]+)/.exec(typed)?.[1] ?? typed.trim();

/**
 * Held runs come first, since their players are waiting. Then come the most reported cases, then
 * those that the game flagged itself.
 */
export async function readQueue(db: Queries, modes: Modes): Promise<Case[]> {
  const player = { banned: false };
  const club = { clubId: { not: null } };
  async function flagged(state: 'held' | 'queued') {
    const flags = await db.flag.findMany({
      where: { open: true, run: { player, ...(state === 'held' && { unranked: state }) } },
      orderBy: { at: state === 'held' ? 'asc' : 'desc' },
      take: SHOWN,
    });
    return flags.map(({ runId }) => runId);
  }
  const reported = await db.report.groupBy({
    by: ['playerId', 'runId', 'clubId'],
    where: { doubted: null, OR: [{ player }, { run: { player } }, club] },
    orderBy: [{ _count: { serial: 'desc' } }, { _min: { serial: 'asc' } }],
    take: SHOWN,
  });
  const doubted = await db.report.findMany({
    where: { doubted: { not: null }, OR: [{ player }, club] },
    orderBy: { serial: 'desc' },
    take: SHOWN,
  });
  const order = [
    ...(await flagged('held')),
    ...reported.flatMap(({ playerId, runId, clubId }) => playerId ?? runId ?? clubId ?? []),
    ...(await flagged('queued')),
    ...doubted.flatMap(({ playerId, clubId }) => playerId ?? clubId ?? []),
  ];
  return readCases(db, modes, order);
}

/** A guest has no name of their own, so all who go by the typed one are found. */
export async function searchCases(db: Queries, modes: Modes, typed: string): Promise<Case[]> {
  const account = (await accountNamed(db, typed)) ?? (await accountOnceNamed(db, typed));
  const name = typed.replaceAll('\0', '').trim();
  const guests = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Player" WHERE "nameKey" IS NULL AND lower(name) = lower(${name})
    ORDER BY banned DESC, "createdAt" DESC LIMIT ${SHOWN}`;
  const code = normalizeCode(name.replace(/.*\/club\//s, ''));
  const clubs = await db.club.findMany({ where: { OR: [{ code }, { name }] }, take: SHOWN });
  const ids = [account ?? [], guests, clubs].flat().map(({ id }) => id);
  return readCases(db, modes, [...ids, runIdIn(typed).replace(/[^\w-]/g, '')]);
}

/** The latest to be banned first. */
export async function readBanned(db: Queries, modes: Modes): Promise<Case[]> {
  const bans = await db.act.findMany({
    where: { kind: 'ban', player: { banned: true } },
    orderBy: { serial: 'desc' },
    take: MOST_BANNED_SHOWN,
  });
  return readCases(
    db,
    modes,
    bans.flatMap(({ playerId }) => playerId ?? []),
  );
}

/** Each id is a player's, a run's or a club's, and the cases come in their order. */
async function readCases(db: Queries, modes: Modes, ids: string[]): Promise<Case[]> {
  const players = await db.player.findMany({
    where: { id: { in: ids } },
    include: {
      formerNames: true,
      reportsOn: { where: { OR: [{ doubted: { not: null } }, { nickname: { not: null } }] } },
      _count: { select: { reportsOn: { where: { doubted: null } } } },
    },
  });
  const runs = await db.run.findMany({
    where: { id: { in: ids }, open: false },
    include: { player: true, flag: true, match: true, _count: { select: { reports: true } } },
  });
  const clubs = await db.club.findMany({
    where: { id: { in: ids } },
    include: {
      owner: true,
      reports: { where: { doubted: { not: null } } },
      _count: { select: { members: true, reports: { where: { doubted: null } } } },
    },
  });
  const cases: Case[] = [
    ...clubs.map(({ id, name, owner, reports, _count }) => ({
      player: subjectOf(owner),
      club: { id, name, members: _count.members },
      reports: _count.reports,
      doubted: reports[0]?.doubted ?? undefined,
      nicknames: [],
      formerNames: [],
      run: null,
    })),
    ...players.map((one) => ({
      player: subjectOf(one),
      reports: one._count.reportsOn,
      doubted: one.reportsOn.find(({ doubted }) => doubted)?.doubted ?? undefined,
      nicknames: [...new Set(one.reportsOn.flatMap(({ nickname }) => nickname ?? []))],
      formerNames: one.formerNames.map(({ name }) => name),
      run: null,
    })),
    ...runs.flatMap(({ id, player, flag, match, log, _count, ...stored }) => {
      if (!player) return [];
      const times = parseLog(log).flatMap(({ command, at }) =>
        command.kind === 'link' ? [at] : [],
      );
      const run = {
        id,
        setup: parseSetup(modes, match.setup).setup,
        result: resultOf(stored),
        signals: Signal.array().parse(flag?.signals ?? []),
        state: stateOf(stored.unranked, flag),
        gapsMs: times.map((at, index) => at - (times[index - 1] ?? 0)),
      };
      return [
        { player: subjectOf(player), reports: _count.reports, nicknames: [], formerNames: [], run },
      ];
    }),
  ];
  const place = ({ run, club, player }: Case) => ids.indexOf((run ?? club ?? player).id);
  return cases.sort((a, b) => place(a) - place(b));
}

function stateOf(unranked: string | null, flag: Flag | null): NonNullable<Case['run']>['state'] {
  if (unranked === 'held' || unranked === 'struck') return unranked;
  return flag && (flag.open ? 'queued' : 'released');
}

function subjectOf(player: Player): Case['player'] {
  return { ...toPlayer(player), banned: player.banned, moderator: player.moderator };
}
