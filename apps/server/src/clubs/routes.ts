import type { Player } from '@raiders/engine';
import { clubInvitation, parseRoomCode, Refusal } from '@raiders/protocol';
import type { FastifyRequest } from 'fastify';
import { setNickname } from '../accounts/guests.ts';
import { lockPlayers } from '../accounts/players.ts';
import type { Lifecycle } from '../accounts/lifecycle.ts';
import type { Context } from '../context.ts';
import { handleDeadlines } from '../db/deadlines.ts';
import type { Tx } from '../db/transaction.ts';
import { addressOf } from '../http/addresses.ts';
import type { Previews } from '../http/previews.ts';
import type { Route } from '../http/routes.ts';
import { throttle } from '../http/throttle.ts';
import { callRace, changeClub, changeCode, closeClub, createClub } from './clubs.ts';
import { join, leave, remove } from './members.ts';
import { resultsOf } from './results.ts';
import { findClub, findOwnClub, lockClub, type Club } from './store.ts';
import { listClubs, viewClub, viewInvitation } from './view.ts';
import { closeWeeks } from './weeks.ts';

interface Call {
  readonly me: Player;
  readonly params: { code: string };
  readonly request: FastifyRequest;
}

export function clubRoutes(route: Route, context: Context, lifecycle: Lifecycle): void {
  const { db, clock, limits } = context;

  handleDeadlines(
    context,
    "Closing a club's week",
    { table: 'Club', key: 'id', dueAt: 'dueAt' },
    (id) => closeWeeks(context, id),
  );

  /** A week that is over closes first, so that no later change reaches back into it. */
  async function closeDueWeeks({ id, dueAt }: Club) {
    if (+dueAt <= clock.now()) await closeWeeks(context, id);
  }

  async function ownClub({ me, params, request }: Call): Promise<Club> {
    const club = await findOwnClub(context, params.code, {
      playerId: me.id,
      address: addressOf(request),
    });
    await closeDueWeeks(club);
    return club;
  }

  async function asMember<T>(call: Call, work: (tx: Tx, club: Club) => Promise<T>): Promise<T> {
    const { id } = await ownClub(call);
    return db.transaction(async (tx) => work(tx, await lockClub(tx, id)));
  }

  const asOwner = <T>(call: Call, work: (tx: Tx, club: Club) => Promise<T>) =>
    asMember(call, (tx, club) => work(tx, ownedBy(call.me, club)));

  /** Locks the player, and gives a guest the nickname that they have chosen. */
  async function lockAndName(tx: Tx, me: Player, nickname?: string): Promise<Player> {
    await lockPlayers(tx, [me.id]);
    return me.guest && nickname ? setNickname(context, tx, lifecycle, me.id, nickname) : me;
  }

  route('POST /api/clubs', async ({ me, body: { nickname, ...settings }, request }) => {
    await throttle(context, 'clubsPerAddressPerDay', addressOf(request));
    return db.transaction(async (tx) => ({
      code: await createClub(context, tx, await lockAndName(tx, me, nickname), settings),
    }));
  });

  route('GET /api/clubs', async ({ me }) => ({ clubs: await listClubs(db.sql, me.id) }));

  route('GET /api/clubs/:code', async ({ me, params, request }) => {
    const caller = { playerId: me?.id, address: addressOf(request) };
    const { club, isMember } = await findClub(context, params.code, caller);
    if (!me || !isMember) return viewInvitation(db.sql, club);
    await closeDueWeeks(club);
    return viewClub(context, club, me.id);
  });

  route('POST /api/clubs/:code/members', async ({ me, params, body, request }) => {
    const caller = { playerId: me.id, address: addressOf(request) };
    const { club: found, isMember } = await findClub(context, params.code, caller);
    if (isMember) return {};
    await db.transaction(async (tx) => {
      const player = await lockAndName(tx, me, body.nickname);
      const club = await lockClub(tx, found.id);
      if (club.code !== found.code) throw new Refusal('club-unknown');
      await join(context, tx, club, player);
    });
    return {};
  });

  route('DELETE /api/clubs/:code/members/:id', async (call) => {
    const { id } = call.params;
    if (id !== call.me.id && call.device.isNew) throw new Refusal('device-too-new');
    await (id === call.me.id
      ? asMember(call, (tx, club) => leave(context, tx, club, id))
      : asOwner(call, (tx, club) => remove(context, tx, club, id)));
    return {};
  });

  route('PATCH /api/clubs/:code', async (call) => {
    if (call.body.ownerId && call.device.isNew) throw new Refusal('device-too-new');
    await asOwner(call, (tx, club) => changeClub(context, tx, club, call.body));
    return {};
  });

  route('POST /api/clubs/:code/code', async (call) => ({ code: await asOwner(call, changeCode) }));

  route('DELETE /api/clubs/:code', async (call) => {
    await asOwner(call, (tx, club) => closeClub(context, tx, club));
    return {};
  });

  route('POST /api/clubs/:code/races', async (call) => {
    const room = parseRoomCode(call.body.room);
    return {
      href: await asMember(call, (tx, club) => callRace(context, tx, club, call.me.id, room)),
    };
  });

  route('GET /api/clubs/:code/results.csv', async (call) => {
    const { me, query, reply } = call;
    const club = ownedBy(me, await ownClub(call));
    await throttle(context, 'clubDownloadsPerHour', me.id);
    reply.raw.setTimeout(limits.unreadMs, () => reply.raw.destroy());
    void reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', 'attachment; filename="club-results.csv"');
    return resultsOf(context, club, query.language);
  });
}

function ownedBy(player: Player, club: Club): Club {
  if (club.ownerId !== player.id) throw new Refusal('not-owner');
  return club;
}

export const clubPreviews = (context: Context): Previews => ({
  async '/club/:code'({ code = '' }, address) {
    return clubInvitation((await findClub(context, code, { address })).club.name);
  },
});
