import { findAccount, findPlayer } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import type { Route } from '../http/routes.ts';
import { changeRelation } from './relations.ts';
import { readFriends } from './view.ts';

const CHANGES = [
  ['PUT /api/friends/:name', 'befriend'],
  ['DELETE /api/friends/:name', 'unfriend'],
  ['PUT /api/blocks/:name', 'block'],
  ['DELETE /api/blocks/:name', 'unblock'],
] as const;

export function friendRoutes(route: Route, context: Context): void {
  route('GET /api/friends', ({ me }) => readFriends(context, me.id));

  for (const [endpoint, change] of CHANGES) {
    route(endpoint, async ({ me, params }) => {
      // A guest in one's club can be blocked, but has no friends.
      const find = change === 'befriend' ? findAccount : findPlayer;
      const other = await find(context.db.prisma, params.name);
      await changeRelation(context, me.id, other.id, change);
      return {};
    });
  }
}
