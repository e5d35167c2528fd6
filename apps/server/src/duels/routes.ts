import { Refusal } from '@raiders/protocol';
import { findPlayer, toPlayer } from '../accounts/players.ts';
import { prepared } from '../db/sql.ts';
import { relationOf } from '../friends/relations.ts';
import { readRivalry } from '../friends/rivalry.ts';
import type { Services } from '../mode.ts';
import {
  callOffDuel,
  enterDuel,
  readEvenUp,
  readHeadStart,
  sendDuel,
  whyNotDuel,
} from './duels.ts';
import { listDuels, viewDuel } from './view.ts';

export function duelRoutes({ context, route, matches }: Services): void {
  const { db, jobs, limits } = context;

  // A duel is deleted once all its players have been.
  jobs.every(limits.sweepMs, 'Sweeping duels', () =>
    db.sql.$executeRaw(prepared`
    DELETE FROM "Heat" WHERE id IN (SELECT id FROM "Duel" WHERE "senderId" IS NULL)
      AND NOT EXISTS (SELECT FROM "Try" WHERE "heatId" = "Heat".id AND "playerId" IS NOT NULL)`),
  );

  route('POST /api/duels', ({ me, body }) => sendDuel(matches, me.id, body));
  route('GET /api/duels', async ({ me }) => ({ duels: await listDuels(context, me.id) }));
  route('GET /api/duels/:id', ({ me, params }) => viewDuel(context, params.id, me?.id));
  route('POST /api/duels/:id/runs', ({ me, params }) => enterDuel(matches, params.id, me.id));

  route('DELETE /api/duels/:id', async ({ me, params }) => {
    await callOffDuel(context, params.id, me.id);
    return {};
  });

  route('GET /api/rivalries/:name', async ({ me, params }) => {
    const rival = await findPlayer(db.prisma, params.name);
    if (rival.id === me.id) throw new Refusal('yourself');
    const isFriend = (await relationOf(db.prisma, me.id, rival.id)) === 'friends';
    const mayDuel = !(await whyNotDuel(db.prisma, me.id, rival.id));
    const offer = mayDuel ? await readHeadStart(context, db.sql, me.id, rival.id) : null;
    return {
      rival: toPlayer(rival),
      isFriend,
      mayDuel,
      ...(await readRivalry(db.sql, me.id, rival.id)),
      headStart: offer && { mine: offer.mine, percent: Math.round(100 * offer.share) },
      evenUp: await readEvenUp(db.prisma, me.id, rival.id),
    };
  });
}
