import type { FriendsView } from '@raiders/protocol';
import { PLAYER_FIELDS, toPlayer } from '../accounts/players.ts';
import type { Context } from '../platform/context.ts';
import type { Room } from '../races/room.ts';
import { readHeadToHead } from './rivalry.ts';

export async function readFriends(
  { db, clock, limits }: Context,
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
  const rooms = await tx.room.findMany({ where: { inviteeId: playerId } });

  return {
    friends: friends.map((player) => ({
      player,
      online: present.some((visit) => visit.playerId === player.id),
      headToHead: headToHead(player.id),
    })),
    incoming: await askers({ notIn: known }),
    outgoing: othersOf('friend'),
    blocked: othersOf('block'),
    challenges: rooms.flatMap(({ code, state }) => {
      const { hostId, invite } = state as unknown as Room;
      const from = friends.find(({ id }) => id === hostId);
      const expiresInMs = (invite?.expiresAt ?? 0) - clock.now();
      return from && expiresInMs > 0 ? [{ from, code, expiresInMs }] : [];
    }),
  };
}
