import { close, isClosed, playerIdsOf, unseat } from './room.ts';
import type { Rooms } from './rooms.ts';

/** Frees the seats of players who have gone, closes idle rooms and deletes long-closed ones. */
export async function tidyRooms(rooms: Rooms): Promise<void> {
  const { db, clock, jobs } = rooms.context;
  const due = await db.prepared.$queryRaw<{ code: string }[]>`
    SELECT code FROM "Room" WHERE "tidyAt" <= ${new Date(clock.now())} ORDER BY "tidyAt" LIMIT 100`;
  for (const { code } of due) await jobs.run('Tidying a room', () => tidyRoom(rooms, code));
}

function tidyRoom(rooms: Rooms, code: string): Promise<void> {
  const { clock, limits } = rooms.context;
  return rooms.change(code, async (room, tx) => {
    const now = clock.now();
    const { tidyAt, activeAt } = await tx.room.findUniqueOrThrow({ where: { code } });
    if (tidyAt.getTime() > now) return room;
    if (isClosed(room)) return tx.room.delete({ where: { code } }).then(() => room);

    const visits = await tx.presence.findMany({ where: { roomCode: code } });
    const players = playerIdsOf(room);
    const absent = players.filter((id) => !visits.some((visit) => visit.playerId === id));
    const idleAt = activeAt.getTime() + limits.idleRoomMs;
    if (now >= idleAt) return close(room);
    // A seat is freed only for the sake of other players: a host alone may be off sending the link.
    if (!room.racers && absent.length > 0 && absent.length < players.length)
      return unseat(room, absent);

    await tx.room.update({ where: { code }, data: { tidyAt: new Date(idleAt) } });
    return room;
  });
}
