import { parseRoomCode, Refusal } from '@raiders/protocol';
import { addressOf } from '../http/addresses.ts';
import type { Route } from '../http/routes.ts';
import { fileReport } from '../moderation/reports.ts';
import type { Parties } from './parties.ts';
import { readParty } from './store.ts';
import { viewsOf } from './view.ts';

export function partyRoutes(route: Route, parties: Parties): void {
  const { db, clock } = parties.context;

  route('POST /api/parties', async ({ me, body, request }) => {
    await parties.checkLimits(me.id, addressOf(request));
    return {
      code: await db.transaction((tx) => parties.create(tx, me.id, body.language, body.settings)),
    };
  });

  route('GET /api/parties/:code', async ({ me, params }) => {
    const code = parseRoomCode(params.code);
    return viewsOf(code, await readParty(db.sql, code), clock.now())(me?.id ?? null);
  });

  route('POST /api/parties/:code/members', async ({ me, params, body }) => {
    await parties.join(parseRoomCode(params.code), me, body.nickname);
    return {};
  });

  route('POST /api/parties/:code/reports', async ({ me, params, body, request }) => {
    const where = { code: parseRoomCode(params.code), id: body.member };
    const { playerId, nickname } = (await db.prisma.partyMember.findFirst({ where })) ?? {};
    if (!playerId) throw new Refusal('not-found');
    await fileReport(parties.context, me.id, addressOf(request), playerId, { playerId, nickname });
    return {};
  });

  route('POST /api/parties/:code/actions', async ({ me, params, body, request }) => {
    if (body.kind === 'again') await parties.checkLimits(me.id, addressOf(request));
    return { code: await parties.hostAction(parseRoomCode(params.code), me.id, body) };
  });
}
