import { parseRoomCode, Refusal } from '@raiders/protocol';
import { findAccount } from '../accounts/players.ts';
import { relationOf } from '../friends/relations.ts';
import { addressOf } from '../http/addresses.ts';
import type { Route } from '../http/routes.ts';
import { leaveQueue, seekMatch } from './queue.ts';
import { botRoom, challengeRoom, decline, newRoom } from './room.ts';
import type { Rooms } from './rooms.ts';

export function raceRoutes(route: Route, rooms: Rooms): void {
  const { db, clock, limits } = rooms.context;

  route('POST /api/rooms', async ({ me, body: { bot, settings }, request }) => {
    const room = bot ? botRoom(me.id, bot, settings) : newRoom(me.id, settings);
    return { code: await rooms.open(room, me.id, addressOf(request)) };
  });

  route('PUT /api/queue', ({ me }) => seekMatch(rooms, me.id));
  route('DELETE /api/queue', async ({ me }) => ({ code: await leaveQueue(rooms, me.id) }));

  route('POST /api/challenges', async ({ me, body, request }) => {
    const friend = await findAccount(db.prisma, body.name);
    if ((await relationOf(db.prisma, me.id, friend.id)) !== 'friends')
      throw new Refusal('not-friends');
    const room = challengeRoom(me.id, friend.id, clock.now() + limits.challengeMs);
    return { code: await rooms.open(room, me.id, addressOf(request)) };
  });

  route('DELETE /api/challenges/:code', async ({ me, params }) => {
    await rooms.change(parseRoomCode(params.code), (room) => decline(room, me.id));
    return {};
  });
}
