import type { Readable } from 'node:stream';
import type { Player } from '@raiders/engine';
import { parseName, Refusal } from '@raiders/protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../context.ts';
import { isUniqueViolation } from '../db/errors.ts';
import type { Tx } from '../db/transaction.ts';
import type { Player as Account, Prisma } from '../generated/client.ts';
import { addressOf } from '../http/addresses.ts';
import type { Route } from '../http/routes.ts';
import { throttle } from '../http/throttle.ts';
import { authenticate, newRecovery } from './credentials.ts';
import { vetName } from './names.ts';
import { choosePassword, hashPassword } from './passwords.ts';
import { claimName, createGuest, toPlayer } from './players.ts';
import type { Sessions } from './sessions.ts';

/** Hooks that let other features react to sign-up, merging, renaming, export and deletion. */
export interface Lifecycle {
  signedUp(tx: Tx, playerId: string): Promise<void>;
  /**
   * Reserves the guest for this account, and moves most of their history in small steps before the
   * main transaction.
   */
  beforeMerge(guestId: string, accountId: string): Promise<void>;
  /** Does nothing unless `beforeMerge` has reserved the guest for this account. */
  merge(tx: Tx, guestId: string, accountId: string): Promise<void>;
  /** Their name or avatar has changed. */
  renamed(tx: Tx, playerId: string): Promise<void>;
  /** As JSON. */
  export(playerId: string): Readable;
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

  async function countNewcomer(request: FastifyRequest) {
    await throttle(context, 'guestsPerHour', addressOf(request));
    // A server-wide limit too, since some tunnels pass on a forged address.
    await throttle(context, 'serverGuestsPerHour', '');
  }

  async function signIn(tx: Tx, reply: FastifyReply, me: Player | null, account: Player) {
    await sessions.begin(tx, reply, account.id);
    await sessions.rememberDevice(tx, reply, account.id);
    if (!me?.guest) return account;
    await lifecycle.merge(tx, me.id, account.id);
    // Read it again, since the merge may have given it the guest's looks.
    return toPlayer(await tx.player.findUniqueOrThrow({ where: { id: account.id } }));
  }

  route('POST /api/guests', async ({ me, banned, query, request, reply }) => {
    if (me) return me;
    if (banned) throw new Refusal('banned');
    await countNewcomer(request);
    return db.sqlTransaction(async (tx) => {
      const guest = await createGuest(context, tx, query.language);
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
        return { ...(await signIn(tx, reply, null, toPlayer(account))), recoveryCode };
      });
    } catch (error) {
      throw isUniqueViolation(error) ? new Refusal('name-taken') : error;
    }
  });

  route('POST /api/sessions', async ({ me, body: { name, password }, request, reply }) => {
    const account = await authenticate(context, sessions, request, { name }, { password });
    if (me?.guest) await lifecycle.beforeMerge(me.id, account.id);
    return db.transaction(async (tx) => {
      await updateIfPasswordUnchanged(tx, account, { passwordHash: account.passwordHash });
      return signIn(tx, reply, me, toPlayer(account));
    });
  });

  route('POST /api/recoveries', async ({ me, body, request, reply }) => {
    // Checked first, so that an unacceptable new password does not use up an attempt.
    const password = choosePassword(body.password, body.name);
    const proof = { recoveryCode: body.recoveryCode };
    const account = await authenticate(context, sessions, request, body, proof);
    const passwordHash = await hashPassword(password);
    const { recoveryCode, recoveryHash } = newRecovery();
    if (me?.guest) await lifecycle.beforeMerge(me.id, account.id);
    return db.transaction(async (tx) => {
      const { count } = await tx.player.updateMany({
        where: { id: account.id, recoveryHash: account.recoveryHash },
        data: { passwordHash, recoveryHash },
      });
      if (count === 0) throw new Refusal('wrong-recovery-code');
      await sessions.forgetOtherDevices(tx, request, account.id);
      return { ...(await signIn(tx, reply, me, toPlayer(account))), recoveryCode };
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

  route('PUT /api/me/password', async ({ me, body, request }) => {
    const password = choosePassword(body.password, me.name);
    const account = await authenticate(context, sessions, request, me, { password: body.current });
    const passwordHash = await hashPassword(password);
    // Whoever knew the old password may have made the old code.
    const { recoveryCode, recoveryHash } = newRecovery();
    await db.transaction(async (tx) => {
      await updateIfPasswordUnchanged(tx, account, { passwordHash, recoveryHash });
      await sessions.forgetOtherDevices(tx, request, me.id);
    });
    return { recoveryCode };
  });

  route('POST /api/me/recovery-code', async ({ me, body, request }) => {
    const account = await authenticate(context, sessions, request, me, body);
    const { recoveryCode, recoveryHash } = newRecovery();
    await db.transaction((tx) => updateIfPasswordUnchanged(tx, account, { recoveryHash }));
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

/** Writes to an account, and so locks it, unless its password has changed since it was checked. */
async function updateIfPasswordUnchanged(
  tx: Tx,
  { id, passwordHash }: Account,
  data: Prisma.PlayerUpdateManyMutationInput,
): Promise<void> {
  const { count } = await tx.player.updateMany({ where: { id, passwordHash }, data });
  if (count === 0) throw new Refusal('wrong-password');
}

export async function setNickname(
  context: Context,
  tx: Tx,
  lifecycle: Lifecycle,
  id: string,
  typed: string,
): Promise<Player> {
  const data = { name: parseName(typed), nicknamed: true };
  const [guest] = await tx.player.updateManyAndReturn({ where: { id, nameKey: null }, data });
  if (!guest) throw await notAGuestError(tx, id);
  await vetName(context, tx, id, data.name);
  await lifecycle.renamed(tx, id);
  return toPlayer(guest);
}

async function notAGuestError(tx: Tx, id: string): Promise<Refusal> {
  const accounts = await tx.player.count({ where: { id, nameKey: { not: null } } });
  return new Refusal(accounts > 0 ? 'already-account' : 'no-session');
}
