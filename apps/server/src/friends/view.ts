import { dailyLeaderboard, type FriendsView } from '@raiders/protocol';
import { toPlayer } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import { Prisma } from '../generated/client.ts';
import { dayOf } from '../ops/time.ts';
import { recordOf } from './rivalry.ts';

type Related = Parameters<typeof toPlayer>[0] & {
  /** The viewer's own relation to this player. */
  mine: 'friend' | 'block' | null;
  /** This player has sent the viewer a request, or accepted the viewer's. */
  asked: boolean;
};

/** Returns those of these players who have a socket open on any node. */
export async function readOnline(db: Sql, playerIds: readonly string[]): Promise<Set<string>> {
  if (playerIds.length === 0) return new Set();
  // The ids travel as one string, since the driver is slow with thousands of array items or rows.
  const [row] = await db.$queryRaw<{ ids: string | null }[]>(prepared`
    SELECT string_agg("playerId", ',') AS ids FROM "Presence"
    WHERE "roomCode" IS NULL AND "playerId" IN (SELECT unnest(string_to_array(${playerIds.join()}, ',')))`);
  return new Set(row?.ids?.split(','));
}

export async function readFriends(
  { db, clock, limits }: Context,

  playerId: string,
): Promise<FriendsView> {
  // Incoming requests sort last, since they are the only kind without a limit of its own.
  const related = await db.sql.$queryRaw<Related[]>(prepared`
    SELECT id, name, avatar, "nameKey", nicknamed, looks, mine.kind::text AS mine, asker IS NOT NULL AS asked
    FROM (SELECT "toId", kind FROM "Relation" WHERE "fromId" = ${playerId}) mine
    FULL JOIN (SELECT "fromId" FROM "Relation" WHERE "toId" = ${playerId} AND kind = 'friend') theirs(asker)
      ON asker = "toId"
    JOIN "Player" ON id = coalesce("toId", asker) AND NOT banned
    ORDER BY mine.kind IS NULL, "nameKey" LIMIT ${2 * limits.relationsPerPlayer}`);
  const those = (are: (one: Related) => boolean) => related.filter(are).map(toPlayer);

  const friends = those(({ mine, asked }) => mine === 'friend' && asked);
  const friendIds = friends.map(({ id }) => id);
  const online = await readOnline(db.sql, friendIds);
  const activity = await readActivity(db.sql, playerId, friendIds, dayOf(clock.now()));

  return {
    friends: friends.map((player, index) => {
      const { playedAt, todayScore, ...headToHead } = activity[index] as Activity;
      const isOnline = online.has(player.id);
      return { player, online: isOnline, headToHead, playedAt: playedAt && +playedAt, todayScore };
    }),
    incoming: those(({ mine }) => mine === null).slice(0, limits.relationsPerPlayer),
    outgoing: those(({ mine, asked }) => mine === 'friend' && !asked),
    blocked: those(({ mine }) => mine === 'block'),
  };
}

interface Activity {
  readonly playedAt: Date | null;
  readonly todayScore: number | null;
  readonly wins: number;
  readonly losses: number;
}

/** In the order of `friendIds`. */
function readActivity(db: Sql, playerId: string, friendIds: readonly string[], today: string) {
  return db.$queryRaw<Activity[]>(prepared`
    SELECT wins, losses, (SELECT max(at) FROM "Played" WHERE "playerId" = friend.id) AS "playedAt",
      (SELECT score FROM "Best" WHERE "playerId" = friend.id AND board = ${dailyLeaderboard(today)}) AS "todayScore"
    FROM unnest(${friendIds}::text[]) WITH ORDINALITY AS friend(id, place),
      LATERAL ${recordOf(playerId, Prisma.raw('friend.id'))}
    ORDER BY place`);
}
