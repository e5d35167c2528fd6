import type { Player } from '@raiders/engine';
import type { FastifyReply } from 'fastify';
import type { Context } from '../context.ts';
import type { Tx } from '../db/transaction.ts';
import type { Device } from '../http/routes.ts';
import type { Lifecycle } from './lifecycle.ts';
import { reserveGuest, toPlayer } from './players.ts';
import type { Sessions } from './sessions.ts';

/** What the routes of accounts are built on. */
export interface AccountServices {
  readonly context: Context;
  readonly sessions: Sessions;
  readonly lifecycle: Lifecycle;
}

interface Call {
  readonly me: Player | null;
  readonly device: Device | null;
  readonly reply: FastifyReply;
}

/**
 * Whether signing in merges this player. A guest who was lately handed over to this device may be
 * somebody else's, and so is not merged.
 */
export const mergesOnSignIn = (me: Player, device: Device | null): boolean =>
  me.guest && !device?.isNew;

/**
 * Switches a browser to this player, and merges its guest into them. `admit` checks the proof and
 * begins the new session. It shares a transaction with reserving the guest, so a guest is never
 * merged without their browser being let in.
 */
export async function signIn(
  { context: { db }, sessions, lifecycle }: AccountServices,
  { me, device, reply: { request } }: Call,
  playerId: string,
  admit: (tx: Tx) => Promise<void>,
): Promise<Player> {
  const guestId = await db.transaction(async (tx) => {
    const isReserved =
      me && mergesOnSignIn(me, device) && (await reserveGuest(tx, me.id, playerId));
    await admit(tx);
    await sessions.endOverflow(tx, playerId);
    return isReserved ? me.id : null;
  });
  if (guestId) await lifecycle.beforeMerge(guestId, playerId);
  // The old session lasts until now, so that the browser's other tabs are never without one.
  return db.transaction(async (tx) => {
    await sessions.endCurrent(tx, request);
    if (guestId) {
      // The guest's other devices do not follow, since they have shown no proof.
      await sessions.endOthers(tx, request, guestId);
      await lifecycle.merge(tx, guestId, playerId);
    }
    return toPlayer(await tx.player.findUniqueOrThrow({ where: { id: playerId } }));
  });
}
