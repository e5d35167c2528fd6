import type { Player } from '@raiders/engine';
import { parseName, Refusal } from '@raiders/protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isUniqueViolation } from '../db/errors.ts';
import type { Tx } from '../db/transaction.ts';
import { addressOf } from '../http/addresses.ts';
import type { Route } from '../http/routes.ts';
import { throttle } from '../http/throttle.ts';
import { authenticate, newRecovery, updateIfPasswordUnchanged } from './credentials.ts';
import { createGuest, notAGuestError, setNickname } from './guests.ts';
import { vetName } from './names.ts';
import { choosePassword, hashPassword } from './passwords.ts';
import { claimName, toPlayer } from './players.ts';
import { signIn, type AccountServices } from './sign-in.ts';

export function accountRoutes(route: Route, services: AccountServices): void {
  const { context, sessions, lifecycle } = services;
  const { db, limits } = context;

  async function countNewcomer(request: FastifyRequest) {
    await throttle(context, 'guestsPerHour', addressOf(request));
    // A server-wide limit too, since some tunnels pass on a forged address.
    await throttle(context, 'serverGuestsPerHour', '');
  }

  route('POST /api/guests', async ({ me, banned, query, request, reply }) => {
    if (me) return me;
    if (banned) throw new Refusal('banned');
    await countNewcomer(request);
    return db.sqlTransaction(async (tx) => {
      const guest = await createGuest(context, tx, query.language);
      await sessions.endCurrent(tx, request);
      await sessions.begin(tx, reply, guest.id);
      return guest;
    });
  });

  route('POST /api/accounts', async ({ me, banned, body, request, reply }) => {
    if (banned) throw new Refusal('banned');
    if (me && !me.guest) throw new Refusal('already-account');
    const name = parseName(body.name);
    const password = choosePassword(body.password, name);
    await countNewcomer(request);
    const { recoveryCode, recoveryHash } = newRecovery();
    const passwordHash = await hashPassword(password);
    try {
      return await db.transaction(async (tx) => {
        const { id } = me ?? (await createGuest(context, tx, 'en'));
        // Another tab may have signed this guest up or in meanwhile.
        const [account] = await tx.player.updateManyAndReturn({
          where: { id, nameKey: null, heirId: null },
          data: { ...(await claimName(tx, id, name)), passwordHash, recoveryHash },
        });
        if (!account) throw await notAGuestError(tx, id);
        await vetName(context, tx, id, name);
        await lifecycle.signedUp(tx, id);
        await sessions.endCurrent(tx, request);
        await sessions.beginWithProof(tx, reply, id);
        return { ...toPlayer(account), recoveryCode };
      });
    } catch (error) {
      throw isUniqueViolation(error) ? new Refusal('name-taken') : error;
    }
  });

  route('POST /api/sessions', async (call) => {
    const {
      body: { name, password },
      request,
      reply,
    } = call;
    const account = await authenticate(context, sessions, request, { name }, { password });
    return signIn(services, call, account.id, async (tx) => {
      await updateIfPasswordUnchanged(context, tx, account);
      await sessions.beginWithProof(tx, reply, account.id);
    });
  });

  route('GET /api/me', async ({ me }) => me);
  route('GET /api/sessions/current', async ({ me, banned }) => ({
    player: me,
    ...(banned && { banned }),
  }));

  route('GET /api/me/export', async ({ me, reply }) => {
    const json = lifecycle.export(me.id);
    reply.raw.setTimeout(limits.unreadMs, () => reply.raw.destroy());
    void reply.type('application/json; charset=utf-8');
    return json;
  });

  route('PUT /api/me/avatar', ({ me, body: { avatar } }) =>
    db.transaction(async (tx) => {
      const player = await tx.player.update({ where: { id: me.id }, data: { avatar } });
      await lifecycle.renamed(tx, me.id);
      return toPlayer(player);
    }),
  );

  route('PUT /api/me/nickname', ({ me, body: { nickname } }) =>
    db.transaction((tx) => setNickname(context, tx, lifecycle, me.id, nickname)),
  );

  route('DELETE /api/sessions/current', async ({ reply }) => {
    await db.transaction((tx) => sessions.endThis(tx, reply));
    return {};
  });

  async function signOutEverywhere(tx: Tx, reply: FastifyReply, me: Player) {
    await sessions.endOthers(tx, reply.request, me.id);
    await sessions.endThis(tx, reply);
  }

  route('DELETE /api/sessions', async ({ me, reply }) => {
    await db.transaction((tx) => signOutEverywhere(tx, reply, me));
    return {};
  });

  route('DELETE /api/me', async ({ me, device, body, request, reply }) => {
    if (device.isNew && (me.guest || !body.password)) throw new Refusal('device-too-new');
    if (!me.guest)
      await authenticate(context, sessions, request, me, { password: body.password ?? '' });
    await lifecycle.beforeDelete(me.id);
    await db.transaction(async (tx) => {
      await signOutEverywhere(tx, reply, me);
      await lifecycle.delete(tx, me.id);
    });
    return {};
  });
}
