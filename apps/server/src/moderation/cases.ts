// What moderators are shown.
import { parseLog } from '@raiders/engine';
import { normalizeCode, Signal, type Case } from '@raiders/protocol';
import { accountNamed, accountOnceNamed, PLAYER_JSON, toPlayer } from '../accounts/players.ts';
import type { AwardSource } from '../awards/goals.ts';
import { prepared } from '../db/sql.ts';
import type { Queries } from '../db/transaction.ts';
import { Prisma, type Player } from '../generated/client.ts';
import type { PlayerDataHooks } from '../lifecycle/lifecycle.ts';
import type { MatchPolicy } from '../matches/match.ts';
import { parseSetup, resultOf } from '../matches/stored.ts';

export type Modes = Readonly<Record<string, MatchPolicy & PlayerDataHooks & AwardSource>>;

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
  const isNotBanned = (playerId: string) =>
    Prisma.raw(`(SELECT NOT banned FROM "Player" WHERE id = ${playerId})`);
  const runnerIsNotBanned = Prisma.sql`(SELECT ${isNotBanned('r."playerId"')} FROM "Run" r WHERE id = "runId")`;
  const reported = (which: Prisma.Sql) => Prisma.sql`ARRAY(
    SELECT coalesce("playerId", "runId", "clubId") FROM "Report"
    WHERE coalesce("clubId" IS NOT NULL OR NULL, ${isNotBanned('"playerId"')}, ${runnerIsNotBanned}) AND ${which} LIMIT ${SHOWN})`;
  const [{ ids }] = await db.$queryRaw<[{ ids: string[] }]>(prepared`SELECT
    ARRAY(
      SELECT id FROM "Run", LATERAL (SELECT at FROM "Flag" WHERE "runId" = id AND open LIMIT 1) AS flag
      WHERE unranked = 'held' AND ${isNotBanned('"playerId"')} ORDER BY at LIMIT ${SHOWN})
    || ${reported(Prisma.sql`tally IS NOT NULL ORDER BY tally DESC, serial`)}
    || ARRAY(SELECT "runId" FROM "Flag" WHERE open AND ${runnerIsNotBanned} ORDER BY at DESC LIMIT ${SHOWN})
    || ${reported(Prisma.sql`doubted IS NOT NULL ORDER BY serial DESC`)} AS ids`);
  return readCases(db, modes, ids);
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

interface SuspectRun {
  readonly id: string;
  readonly log: string;
  readonly result: unknown;
  readonly unranked: string | null;
  readonly setup: unknown;
  readonly flag: { open: boolean; signals: string[] } | null;
  readonly player: Case['player'] | null;
}

/** Each id is a player's, a run's or a club's, and the cases come in their order. */
async function readCases(db: Queries, modes: Modes, ids: string[]): Promise<Case[]> {
  const where = { id: { in: ids } };
  const players = await db.player.findMany({ where, include: { formerNames: true } });
  const runs = await db.$queryRaw<SuspectRun[]>(prepared`
    SELECT r.id, log, result, unranked,
      (SELECT setup FROM "Match" WHERE id = "matchId"),
      (SELECT json_build_object('open', open, 'signals', signals) FROM "Flag" WHERE "runId" = r.id) AS flag,
      (SELECT ${PLAYER_JSON}::jsonb || jsonb_build_object('banned', banned, 'moderator', moderator)
        FROM "Player" WHERE id = "playerId") AS player
    FROM "Run" r WHERE id = ANY(${ids}) AND NOT open`);
  const clubs = await db.club.findMany({ where, include: { owner: true, members: true } });
  const reportsOn = await readReports(db, ids);
  const cases: Case[] = [
    ...clubs.map(({ id, name, owner, members }) => ({
      ...reportsOn(id),
      player: subjectOf(owner),
      club: { id, name, members: members.length },
      formerNames: [],
      run: null,
    })),
    ...players.map((one) => ({
      ...reportsOn(one.id),
      player: subjectOf(one),
      formerNames: one.formerNames.map(({ name }) => name),
      run: null,
    })),
    ...runs.flatMap(({ id, player, flag, setup, log, ...stored }) => {
      if (!player) return [];
      const times = parseLog(log).flatMap(({ command, at }) =>
        command.kind === 'link' ? [at] : [],
      );
      const run = {
        id,
        setup: parseSetup(modes, setup).setup,
        result: resultOf(stored),
        signals: Signal.array().parse(flag?.signals ?? []),
        state: stateOf(stored.unranked, flag),
        gapsMs: times.map((at, index) => at - (times[index - 1] ?? 0)),
      };
      return [{ ...reportsOn(id), player, formerNames: [], run }];
    }),
  ];
  const place = ({ run, club, player }: Case) => ids.indexOf((run ?? club ?? player).id);
  return cases.sort((a, b) => place(a) - place(b));
}

/** Gives what has been reported of each of these players, runs and clubs. */
async function readReports(db: Queries, ids: string[]) {
  const rows = await db.$queryRaw<
    { id: string; tally: number | null; doubted: string | null; nickname: string | null }[]
  >(prepared`
    SELECT id, tally, doubted, nickname FROM unnest(${ids}::text[]) AS id, LATERAL (
      SELECT * FROM "Report" WHERE ("playerId" = id OR "runId" = id OR "clubId" = id)
        AND num_nonnulls(tally, doubted, nickname) > 0 ORDER BY serial OFFSET 0
    ) AS report`);
  return (id: string) => {
    const own = rows.filter((row) => row.id === id);
    return {
      reports: Math.max(0, ...own.map(({ tally }) => tally ?? 0)),
      doubted: own.find(({ doubted }) => doubted)?.doubted ?? undefined,
      nicknames: [...new Set(own.flatMap(({ nickname }) => nickname ?? []))],
    };
  };
}

function stateOf(
  unranked: string | null,
  flag: SuspectRun['flag'],
): NonNullable<Case['run']>['state'] {
  if (unranked === 'held' || unranked === 'struck') return unranked;
  return flag && (flag.open ? 'queued' : 'released');
}

function subjectOf(player: Player): Case['player'] {
  return { ...toPlayer(player), banned: player.banned, moderator: player.moderator };
}
