import { addressOf } from '../platform/addresses.ts';
import type { Route } from '../platform/routes.ts';
import { leaveQueue, seekMatch } from './queue.ts';
import { botRoom, newRoom } from './room.ts';
import type { Rooms } from './rooms.ts';

export function raceRoutes(route: Route, rooms: Rooms): void {
  route('POST /api/rooms', async ({ me, body: { bot, settings }, request }) => {
    const room = bot ? botRoom(me.id, bot, settings) : newRoom(me.id, settings);
    return { code: await rooms.open(room, me.id, addressOf(request)) };
  });
  route('PUT /api/queue', ({ me }) => seekMatch(rooms, me.id));
  route('DELETE /api/queue', async ({ me }) => ({ code: await leaveQueue(rooms, me.id) }));
}
