import { prepared } from '../../db/sql.ts';
import { keptMs, nextDeadline } from './attendance.ts';
import type { Rooms } from './rooms.ts';
import { close } from './seating.ts';

/** Applies the deadlines of a room that nobody is changing, closes it if idle, or deletes it if long closed. */
export function tidyRoom(rooms: Rooms, code: string): Promise<void> {
  const { clock, limits } = rooms.context;
  return rooms.change(code, async (room, tx) => {
    const now = clock.now();
    const [row] = await tx.$queryRaw<{ activeAt: Date }[]>(prepared`
      SELECT "activeAt" FROM "Room" WHERE code = ${code} AND "tidyAt" <= ${new Date(now)}`);
    if (!row) return room;

    const idleAt = row.activeAt.getTime() + keptMs(room, limits);
    if (now < idleAt) {
      // If a deadline has changed the room, saving it will set this again.
      const tidyAt = new Date(Math.min(idleAt, nextDeadline(room, limits)));
      await tx.$executeRaw(prepared`UPDATE "Room" SET "tidyAt" = ${tidyAt} WHERE code = ${code}`);
      return room;
    }
    if (room.phase.is === 'closed')
      await tx.$executeRaw(prepared`DELETE FROM "Room" WHERE code = ${code}`);
    return close(room);
  });
}
