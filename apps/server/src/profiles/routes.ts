import { leadingName, nameKey, type MyProgress, type Profile } from '@raiders/protocol';
import { findAccount, PLAYER_FIELDS, toPlayer } from '../accounts/players.ts';
import { readGranted } from '../awards/awards.ts';
import type { Context } from '../context.ts';
import type { Queries } from '../db/transaction.ts';
import { relationOf } from '../friends/relations.ts';
import { readHeadToHead } from '../friends/rivalry.ts';
import type { Previews } from '../http/previews.ts';
import type { Route } from '../http/routes.ts';
import type { Leaderboards } from '../leaderboards/bests.ts';
import type { MatchPolicy } from '../matches/match.ts';
import { parseSetup, RESULT_FIELDS, resultOf } from '../matches/stored.ts';
import { readStalls } from './links.ts';
import { firstWeek, readProgress } from './progress.ts';

/** A mode that has something to show on a profile. */
export interface ProfileSource {
  /** Its games are listed only on the player's own view of their profile. */
  readonly isPrivate?: boolean;
  profile?(db: Queries, playerId: string): Promise<Partial<Profile>>;
  /** What only the player sees. `since` is the Monday of the first week that is drawn. */
  progress?(db: Queries, playerId: string, since: string): Promise<Partial<MyProgress>>;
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
  const tx = db.prisma;

  route('GET /api/me/progress', async ({ me }) => {
    const since = firstWeek(clock.now());
    const progress = await readProgress(db, leaderboards, me.id, since);
    for (const mode of Object.values(modes))
      Object.assign(progress, await mode.progress?.(tx, me.id, since));
    return progress;
  });

  route('GET /api/me/stalls', ({ me }) => readStalls(tx, me.id));

  route('GET /api/players', async ({ query }) => {
    // Prisma passes these on to LIKE as wildcards.
    const prefix = nameKey(query.search).replace(/[\\%_]/g, '\\$&');
    if (!prefix) return { players: [] };
    const players = await tx.player.findMany({
      where: { nameKey: { startsWith: prefix }, banned: false },
      orderBy: { nameKey: 'asc' },
      select: PLAYER_FIELDS,
      take: SEARCH_RESULTS,
    });
    return { players: players.map(toPlayer) };
  });

  route('GET /api/players/:name', async ({ me, params }) => {
    const account = await findAccount(tx, params.name);
    const headToHead = await readHeadToHead(tx, me?.id ?? '', [account.id]);

    const profile: Profile = {
      player: toPlayer(account),
      joinedAt: account.createdAt.getTime(),
      levels: [],
      rating: null,
      bestSprintMs: null,
      recent: await readRecentGames(tx, modes, account.id, me?.id === account.id),
      trophies: [],
      clubTitles: await tx.clubTitle.count({ where: { playerId: account.id } }),
      awards: await readGranted(tx, account.id),
      moderator: account.moderator,
      relation: me ? await relationOf(tx, me.id, account.id) : 'none',
      headToHead: headToHead(account.id),
    };
    for (const mode of Object.values(modes))
      Object.assign(profile, await mode.profile?.(tx, account.id));
    return profile;
  });
}

async function readRecentGames(db: Queries, modes: Modes, playerId: string, isOwn: boolean) {
  const hidden = isOwn ? [] : Object.keys(modes).filter((name) => modes[name]?.isPrivate);
  const runs = await db.run.findMany({
    // A level that was restarted before any link does not count as a game.
    where: {
      playerId,
      open: false,
      NOT: [
        { result: { path: ['links'], equals: 0 }, match: { runs: { none: { seat: 1 } } } },
        ...hidden.map((mode) => ({ match: { setup: { path: ['mode'], equals: mode } } })),
      ],
    },
    orderBy: { serial: 'desc' },
    take: RECENT_GAMES,
    select: {
      id: true,
      ...RESULT_FIELDS,
      match: { select: { setup: true, startsAt: true, runs: { select: { seat: true } } } },
    },
  });
  return runs.map(({ id, match, ...run }) => ({
    runId: id,
    at: match.startsAt.getTime(),
    setup: parseSetup(modes, match.setup).setup,
    seats: match.runs.length,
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
