import { parseRoomCode, Refusal } from '@raiders/protocol';
import { findAccount } from '../accounts/players.ts';
import { relationOf } from '../friends/relations.ts';
import { addressOf } from '../http/addresses.ts';
import type { Route } from '../http/routes.ts';
import { challenge } from './challenges.ts';
import { Queue } from './queue/queue.ts';
import { readOpenTables } from './rooms/open-tables.ts';
import type { Rooms } from './rooms/rooms.ts';
import { botRoom, decline, newRoom } from './rooms/seating.ts';

export function raceRoutes(route: Route, rooms: Rooms): void {
  const { db } = rooms.context;
  const queue = new Queue(rooms);

  route('GET /api/rooms', async ({ me }) => ({
    rooms: await readOpenTables(rooms.context, me?.id ?? ''),
  }));

  route('POST /api/rooms', async ({ me, body: { bot, settings }, request }) => {
    const room = bot ? botRoom(me.id, bot, settings) : newRoom(me.id, settings);
    await rooms.checkLimits(me.id, addressOf(request));
    return { code: await db.sqlTransaction((tx) => rooms.create(tx, room, me.id)) };
  });

  route('PUT /api/queue', ({ me, releaseSlot }) => {
    releaseSlot();
    return queue.seek(me.id);
  });
  route('DELETE /api/queue', async ({ me }) => ({ code: await queue.leave(me.id) }));

  route('POST /api/challenges', async ({ me, body, request }) => {
    const friend = await findAccount(db.prisma, body.name);
    if ((await relationOf(db.prisma, me.id, friend.id)) !== 'friends')
      throw new Refusal('not-friends');
    await rooms.checkLimits(me.id, addressOf(request));
    return { code: await challenge(rooms, me.id, friend.id) };
  });

  route('DELETE /api/challenges/:code', async ({ me, params }) => {
    await rooms.change(parseRoomCode(params.code), (room) => decline(room, me.id));
    return {};
  });
}
