import type { Player } from '@raiders/engine';
import { parseName, parseNewPassword, Refusal } from '@raiders/protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../context.ts';
import { isUniqueViolation } from '../db/errors.ts';
import type { Tx } from '../db/transaction.ts';
import { addressOf } from '../http/addresses.ts';
import type { Route } from '../http/routes.ts';
import { throttle } from '../http/throttle.ts';
import { HOUR_MS } from '../ops/time.ts';
import { authenticate, hashNewPassword, newRecovery } from './credentials.ts';
import { vetName } from './names.ts';
import { claimName, createGuest, toPlayer } from './players.ts';
import type { Sessions } from './sessions.ts';

/** What the rest of the server does at the turns of an account's life. */
export interface Lifecycle {
  signedUp(tx: Tx, playerId: string): Promise<void>;
  /** Does the bulk of the work in small steps, outside the transaction that finishes it. */
  beforeMerge(guestId: string, accountId: string): Promise<void>;
  merge(tx: Tx, guestId: string, accountId: string): Promise<void>;
  /** Their name or avatar has changed. */
  renamed(tx: Tx, playerId: string): Promise<void>;
  export(playerId: string): Promise<Record<string, unknown>>;
  beforeDelete(playerId: string): Promise<void>;
  delete(tx: Tx, playerId: string): Promise<void>;
}

export function accountRoutes(
  route: Route,
  context: Context,
  sessions: Sessions,
  lifecycle: Lifecycle,
): void {
  const { db, limits } = context;

  const countNewcomer = (request: FastifyRequest) =>
    throttle(context, {
      key: `guests ${addressOf(request)}`,
      max: limits.guestsPerHour,
      windowMs: HOUR_MS,
    });

  async function signIn(tx: Tx, reply: FastifyReply, me: Player | null, account: Player) {
    await sessions.begin(tx, reply, account);
    if (!me?.guest) return account;
    await lifecycle.merge(tx, me.id, account.id);
    // It may now wear what the guest wore.
    return toPlayer(await tx.player.findUniqueOrThrow({ where: { id: account.id } }));
  }

  route('POST /api/guests', async ({ me, query, request, reply }) => {
    if (me) return me;
    await countNewcomer(request);
    return db.transaction(async (tx) =>
      signIn(tx, reply, null, await createGuest(context, tx, query.language)),
    );
  });

  route('POST /api/accounts', async ({ me, body, request, reply }) => {
    if (me && !me.guest) throw new Refusal('already-account');
    const name = parseName(body.name);
    vetName(context, name);
    await countNewcomer(request);
    const { recoveryCode, recoveryHash } = newRecovery();
    const passwordHash = await hashNewPassword(body.password);
    try {
      return await db.transaction(async (tx) => {
        const { id } = me ?? (await createGuest(context, tx, 'en'));
        // Another tab may have signed this guest up meanwhile.
        const [account] = await tx.player.updateManyAndReturn({
          where: { id, nameKey: null },
          data: { ...(await claimName(tx, id, name)), passwordHash, recoveryHash },
        });
        if (!account) throw new Refusal('already-account');
        await lifecycle.signedUp(tx, id);
        return { ...(await signIn(tx, reply, null, toPlayer(account))), recoveryCode };
      });
    } catch (error) {
      throw isUniqueViolation(error) ? new Refusal('name-taken') : error;
    }
  });

  route('POST /api/sessions', async ({ me, body: { name, password }, request, reply }) => {
    const account = await authenticate(context, sessions, request, name, { password });
    if (me?.guest) await lifecycle.beforeMerge(me.id, account.id);
    return db.transaction((tx) => signIn(tx, reply, me, toPlayer(account)));
  });

  route('POST /api/recoveries', async ({ me, body, request, reply }) => {
    // First, so that a password that is too short costs no attempt.
    parseNewPassword(body.password);
    const account = await authenticate(context, sessions, request, body.name, {
      recoveryCode: body.recoveryCode,
    });
    const passwordHash = await hashNewPassword(body.password);
    const { recoveryCode, recoveryHash } = newRecovery();
    if (me?.guest) await lifecycle.beforeMerge(me.id, account.id);
    return db.transaction(async (tx) => {
      const { count } = await tx.player.updateMany({
        where: { id: account.id, recoveryHash: account.recoveryHash },
        data: { passwordHash, recoveryHash },
      });
      if (count === 0) throw new Refusal('wrong-recovery-code');
      await sessions.endOthers(tx, request, account.id);
      return { ...(await signIn(tx, reply, me, toPlayer(account))), recoveryCode };
    });
  });

  route('GET /api/me', async ({ me }) => me);
  route('GET /api/sessions/current', async ({ me }) => ({ player: me }));
  route('GET /api/me/export', ({ me }) => lifecycle.export(me.id));

  route('PUT /api/me/avatar', ({ me, body: { avatar } }) =>
    db.transaction(async (tx) => {
      const player = await tx.player.update({ where: { id: me.id }, data: { avatar } });
      await lifecycle.renamed(tx, me.id);
      return toPlayer(player);
    }),
  );

  route('PUT /api/me/nickname', async ({ me, body: { nickname } }) => {
    const data = { name: parseName(nickname), nicknamed: true };
    vetName(context, data.name);
    return db.transaction(async (tx) => {
      const [guest] = await tx.player.updateManyAndReturn({
        where: { id: me.id, nameKey: null },
        data,
      });
      if (!guest) throw new Refusal('already-account');
      await lifecycle.renamed(tx, me.id);
      return toPlayer(guest);
    });
  });

  route('PUT /api/me/password', async ({ me, body, request }) => {
    await authenticate(context, sessions, request, me.name, { password: body.current });
    const passwordHash = await hashNewPassword(body.password);
    await db.transaction(async (tx) => {
      await tx.player.update({ where: { id: me.id }, data: { passwordHash } });
      await sessions.endOthers(tx, request, me.id);
    });
    return {};
  });

  route('POST /api/me/recovery-code', async ({ me, body, request }) => {
    await authenticate(context, sessions, request, me.name, body);
    const { recoveryCode, recoveryHash } = newRecovery();
    await db.prisma.player.update({ where: { id: me.id }, data: { recoveryHash } });
    return { recoveryCode };
  });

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

  route('DELETE /api/me', async ({ me, body, request, reply }) => {
    await authenticate(context, sessions, request, me.name, body);
    await lifecycle.beforeDelete(me.id);
    await db.transaction(async (tx) => {
      await signOutEverywhere(tx, reply, me);
      await lifecycle.delete(tx, me.id);
    });
    return {};
  });
}
