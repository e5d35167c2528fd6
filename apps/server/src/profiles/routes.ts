import { leadingName, nameKey, type MyProgress, type Profile } from '@raiders/protocol';
import { findAccount, PLAYER_FIELDS, toPlayer } from '../accounts/players.ts';
import { readGranted } from '../awards/awards.ts';
import type { Context } from '../context.ts';
import type { Sql } from '../db/sql.ts';
import { Prisma } from '../generated/client.ts';
import type { Queries } from '../db/transaction.ts';
import { relationOf } from '../friends/relations.ts';
import { readHeadToHead } from '../friends/rivalry.ts';
import type { Previews } from '../http/previews.ts';
import type { Route } from '../http/routes.ts';
import type { Leaderboards } from '../leaderboards/bests.ts';
import type { MatchPolicy } from '../matches/match.ts';
import { parseSetup, resultOf } from '../matches/stored.ts';
import { readStalls } from './links.ts';
import { latestWeeks, readProgress } from './progress.ts';

/** A mode that has something to show on a profile. */
export interface ProfileSource {
  /** Its games are listed only on the player's own view of their profile. */
  readonly isPrivate?: boolean;
  profile?(db: Queries, playerId: string): Promise<Partial<Profile>>;
  /** What only the player sees. `mondays` begin the weeks that are drawn. */
  progress?(
    db: Queries,
    playerId: string,
    mondays: readonly string[],
  ): Promise<Partial<MyProgress>>;
}

type Modes = Readonly<Record<string, ProfileSource & MatchPolicy>>;

const RECENT_GAMES = 20;
const SEARCH_RESULTS = 10;

export function profileRoutes(
  route: Route,
  { db, clock }: Context,
  modes: Modes,
  leaderboards: readonly Leaderboards[],
): void {
  const { prisma } = db;

  route('GET /api/me/progress', async ({ me }) => {
    const mondays = latestWeeks(clock.now());
    const progress = await readProgress(db.sql, leaderboards, me.id, mondays);
    for (const mode of Object.values(modes))
      Object.assign(progress, await mode.progress?.(prisma, me.id, mondays));
    return progress;
  });

  route('GET /api/me/stalls', ({ me }) => readStalls(db.sql, me.id));

  route('GET /api/players', async ({ query }) => {
    // Prisma passes these on to LIKE as wildcards.
    const prefix = nameKey(query.search).replace(/[\\%_]/g, '\\$&');
    if (!prefix) return { players: [] };
    const players = await prisma.player.findMany({
      where: { nameKey: { startsWith: prefix }, banned: false },
      orderBy: { nameKey: 'asc' },
      select: PLAYER_FIELDS,
      take: SEARCH_RESULTS,
    });
    return { players: players.map(toPlayer) };
  });

  route('GET /api/players/:name', async ({ me, params }) => {
    const account = await findAccount(prisma, params.name);
    const profile: Profile = {
      player: toPlayer(account),
      joinedAt: account.createdAt.getTime(),
      levels: [],
      rating: null,
      bestSprintMs: null,
      recent: await readRecentGames(db.sql, modes, account.id, me?.id === account.id),
      trophies: [],
      clubTitles: await prisma.clubTitle.count({ where: { playerId: account.id } }),
      awards: await readGranted(prisma, account.id),
      moderator: account.moderator,
      relation: me ? await relationOf(prisma, me.id, account.id) : 'none',
      headToHead: await readHeadToHead(db.sql, me?.id ?? '', account.id),
    };
    for (const mode of Object.values(modes))
      Object.assign(profile, await mode.profile?.(prisma, account.id));
    return profile;
  });
}

async function readRecentGames(db: Sql, modes: Modes, playerId: string, isOwn: boolean) {
  const hidden = isOwn ? [] : Object.keys(modes).filter((name) => modes[name]?.isPrivate);
  // A level that was restarted before any link does not count as a game.
  const runs = await db.$queryRaw<
    {
      id: string;
      result: unknown;
      unranked: string | null;
      setup: unknown;
      at: Date;
      seats: number;
    }[]
  >(Prisma.sql`
    SELECT id, result, unranked, setup, at, seats FROM "Run" r, LATERAL (
      SELECT setup, "startsAt" AS at, (SELECT count(*)::int FROM "Run" WHERE "matchId" = m.id) AS seats
      FROM "Match" m WHERE m.id = r."matchId" LIMIT 1
    ) AS match
    WHERE "playerId" = ${playerId} AND NOT open AND (result->'links' > '0' OR seats > 1)
      AND setup->>'mode' <> ALL(${hidden})
    ORDER BY serial DESC LIMIT ${RECENT_GAMES}`);
  return runs.map((run) => ({
    runId: run.id,
    at: +run.at,
    setup: parseSetup(modes, run.setup).setup,
    seats: run.seats,
    result: resultOf(run),
  }));
}

export const profilePreviews = ({ db }: Context): Previews => ({
  async '/u/:name'({ name: typed = '' }) {
    const { name } = await findAccount(db.prisma, leadingName(typed.trim()));
    return {
      en: `${name} is hunting treasure. Be friends, and race!`,
      zh: `${name} 正在丝路寻宝。加个好友，比一局吧！`,
    };
  },
});
