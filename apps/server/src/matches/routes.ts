import type { Route } from '../http/routes.ts';
import { submitLog } from './late.ts';
import type { Matches } from './matches.ts';

export function matchRoutes(route: Route, matches: Matches): void {
  route('GET /api/me/games', async ({ me }) => ({
    games: await matches.inProgress(matches.context.db.sql, me.id),
  }));

  route('POST /api/matches/:id/log', ({ me, params, body }) =>
    submitLog(matches, params.id, me.id, body),
  );

  route('POST /api/matches/:id/resignation', async ({ me, params }) => {
    await matches.resign(params.id, me.id);
    return {};
  });
}
