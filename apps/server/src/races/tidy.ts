import { prepared } from '../db/sql.ts';
import { close, playerIdsOf, unseat } from './room.ts';
import type { Rooms } from './rooms.ts';

/** Frees the seats of players who have gone, closes idle rooms and deletes long-closed ones. */
export async function tidyRooms(rooms: Rooms): Promise<void> {
  const { db, clock, jobs } = rooms.context;
  const due = await db.sql.$queryRaw<{ code: string }[]>(prepared`
    SELECT code FROM "Room" WHERE "tidyAt" <= ${new Date(clock.now())} ORDER BY "tidyAt" LIMIT 100`);
  for (const { code } of due) await jobs.run('Tidying a room', () => tidyRoom(rooms, code));
}

function tidyRoom(rooms: Rooms, code: string): Promise<void> {
  const { clock, limits } = rooms.context;
  return rooms.change(code, async (room, tx) => {
    const now = clock.now();
    const [row] = await tx.$queryRaw<{ activeAt: Date; visitors: string[] }[]>(prepared`
      SELECT "activeAt", ARRAY(SELECT "playerId" FROM "Presence" WHERE "roomCode" = code) AS visitors
      FROM "Room" WHERE code = ${code} AND "tidyAt" <= ${new Date(now)}`);
    if (!row) return room;
    if (room.phase.is === 'closed') {
      await tx.$executeRaw(prepared`DELETE FROM "Room" WHERE code = ${code}`);
      return room;
    }

    const players = playerIdsOf(room);
    const absent = players.filter((id) => !row.visitors.includes(id));
    const idleAt = row.activeAt.getTime() + limits.idleRoomMs;
    if (now >= idleAt) return close(room);
    // A seat is freed only for the sake of other players: a host alone may be off sending the link.
    if (room.phase.is !== 'racing' && absent.length > 0 && absent.length < players.length)
      return unseat(room, absent);

    await tx.$executeRaw(
      prepared`UPDATE "Room" SET "tidyAt" = ${new Date(idleAt)} WHERE code = ${code}`,
    );
    return room;
  });
}
