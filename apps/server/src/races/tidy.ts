import { prepared } from '../db/sql.ts';
import { keptMs, nextDeadline } from './attendance.ts';
import type { Rooms } from './rooms.ts';
import { close } from './seating.ts';

/** Lets time pass in the rooms that nobody is changing, closes idle rooms and deletes long-closed ones. */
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
    const [row] = await tx.$queryRaw<{ activeAt: Date }[]>(prepared`
      SELECT "activeAt" FROM "Room" WHERE code = ${code} AND "tidyAt" <= ${new Date(now)}`);
    if (!row) return room;

    const idleAt = row.activeAt.getTime() + keptMs(room, limits);
    if (now < idleAt) {
      // Should time have changed the room, saving it sets this again.
      const tidyAt = new Date(Math.min(idleAt, nextDeadline(room, limits)));
      await tx.$executeRaw(prepared`UPDATE "Room" SET "tidyAt" = ${tidyAt} WHERE code = ${code}`);
      return room;
    }
    if (room.phase.is === 'closed')
      await tx.$executeRaw(prepared`DELETE FROM "Room" WHERE code = ${code}`);
    return close(room);
  });
}
