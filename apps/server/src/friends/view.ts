import type { FriendsView } from '@raiders/protocol';
import { PLAYER_FIELDS, toPlayer } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import type { Queries } from '../db/transaction.ts';
import { readHeadToHead } from './rivalry.ts';

/** A mode in which friends challenge each other. */
export interface ChallengeSource {
  challenges?(
    db: Queries,
    playerId: string,
  ): Promise<{ fromId: string; code: string; expiresAt: number }[]>;
}

export async function readFriends(
  { db, clock, limits }: Context,
  sources: readonly ChallengeSource[],
  playerId: string,
): Promise<FriendsView> {
  const tx = db.prisma;
  const mine = await tx.relation.findMany({
    where: { fromId: playerId, to: { banned: false } },
    select: { kind: true, to: { select: PLAYER_FIELDS } },
    orderBy: { to: { nameKey: 'asc' } },
  });
  const known = mine.map(({ to }) => to.id);
  const askers = async (ids: { in: string[] } | { notIn: string[] }) => {
    const rows = await tx.relation.findMany({
      where: { toId: playerId, fromId: ids, kind: 'friend', from: { banned: false } },
      select: { from: { select: PLAYER_FIELDS } },
      orderBy: { from: { nameKey: 'asc' } },
      take: limits.relationsPerPlayer,
    });
    return rows.map(({ from }) => toPlayer(from));
  };
  const friends = await askers({ in: known });
  const friendIds = friends.map(({ id }) => id);
  const others = mine.filter(({ to }) => !friendIds.includes(to.id));
  const othersOf = (kind: string) =>
    others.filter((row) => row.kind === kind).map(({ to }) => toPlayer(to));

  const present = await tx.presence.findMany({
    where: { playerId: { in: friendIds }, roomCode: null },
  });
  const headToHead = await readHeadToHead(tx, playerId, friendIds);
  const challenges = await Promise.all(
    sources.map(async (one) => (await one.challenges?.(tx, playerId)) ?? []),
  );

  return {
    friends: friends.map((player) => ({
      player,
      online: present.some((visit) => visit.playerId === player.id),
      headToHead: headToHead(player.id),
    })),
    incoming: await askers({ notIn: known }),
    outgoing: othersOf('friend'),
    blocked: othersOf('block'),
    challenges: challenges.flat().flatMap(({ fromId, code, expiresAt }) => {
      const from = friends.find(({ id }) => id === fromId);
      const expiresInMs = expiresAt - clock.now();
      return from && expiresInMs > 0 ? [{ from, code, expiresInMs }] : [];
    }),
  };
}
