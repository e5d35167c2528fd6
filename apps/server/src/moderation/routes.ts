import { LoggedAct, Refusal, type InputOf } from '@raiders/protocol';
import { findAccount, PLAYER_FIELDS, toPlayer } from '../accounts/players.ts';
import { findClub } from '../clubs/store.ts';
import type { Context } from '../context.ts';
import { addressOf } from '../http/addresses.ts';
import type { Route } from '../http/routes.ts';
import { performAct } from './acts.ts';
import { readBanned, readQueue, searchCases, type Modes } from './cases.ts';
import { fileReport } from './reports.ts';

const LOG_PAGE = 30;

type Reported = InputOf<'POST /api/reports'>['body'];

export function moderationRoutes(route: Route, context: Context, modes: Modes): void {
  const { db, clock } = context;

  async function whoIs(about: Exclude<Reported, { club: string }>): Promise<string> {
    if ('name' in about) return (await findAccount(db.prisma, about.name)).id;
    const player = await db.prisma.player.findFirst({
      where:
        'runId' in about
          ? { runs: { some: { id: about.runId, open: false } } }
          : { id: about.playerId },
    });
    if (!player) throw new Refusal('not-found');
    return player.id;
  }

  route('POST /api/reports', async ({ me, body, request }) => {
    const address = addressOf(request);
    if ('club' in body) {
      const { club } = await findClub(context, body.club, { playerId: me.id, address });
      await fileReport(context, me.id, address, club.ownerId, { clubId: club.id });
    } else {
      const playerId = await whoIs(body);
      await fileReport(context, me.id, address, playerId, 'runId' in body ? body : { playerId });
    }
    return {};
  });

  route('GET /api/admin/cases', async ({ query: { search, only } }) => {
    if (search) return { cases: await searchCases(db.prisma, modes, search) };
    return { cases: await (only ? readBanned : readQueue)(db.prisma, modes) };
  });

  route('POST /api/admin/acts', async ({ me, body }) => {
    const authority = { modes, context, by: me, at: new Date(clock.now()) };
    const { recoveryCode } = await db.transaction((tx) => performAct(tx, authority, body));
    return { recoveryCode };
  });

  route('GET /api/admin/acts', async ({ query: { before } }) => {
    const rows = await db.prisma.act.findMany({
      where: { serial: { lt: before } },
      orderBy: { serial: 'desc' },
      include: { player: { select: PLAYER_FIELDS } },
      take: LOG_PAGE + 1,
    });
    const acts = rows.slice(0, LOG_PAGE).map(({ at, byName, player, ...row }) =>
      LoggedAct.parse({
        ...row,
        at: at.getTime(),
        by: byName,
        player: player && toPlayer(player),
      }),
    );
    return { acts, more: rows.length > LOG_PAGE };
  });
}
