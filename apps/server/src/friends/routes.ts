import { parseRoomCode, Refusal } from '@raiders/protocol';
import { findAccount } from '../accounts/players.ts';
import { addressOf } from '../platform/addresses.ts';
import type { Context } from '../platform/context.ts';
import type { Route } from '../platform/routes.ts';
import { challengeRoom, decline } from '../races/room.ts';
import type { Rooms } from '../races/rooms.ts';
import { changeRelation, relationOf } from './relations.ts';
import { readFriends } from './view.ts';

const CHANGES = [
  ['PUT /api/friends/:name', 'befriend'],
  ['DELETE /api/friends/:name', 'unfriend'],
  ['PUT /api/blocks/:name', 'block'],
  ['DELETE /api/blocks/:name', 'unblock'],
] as const;

export function friendRoutes(route: Route, context: Context, rooms: Rooms): void {
  const { db, clock, limits } = context;

  route('GET /api/friends', ({ me }) => readFriends(context, me.id));

  for (const [endpoint, change] of CHANGES) {
    route(endpoint, async ({ me, params }) => {
      const other = await findAccount(db.prisma, params.name);
      await changeRelation(context, me.id, other.id, change);
      return {};
    });
  }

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
