// A signed-in player who has forgotten the password asks for a new one. It takes effect only after
// a wait, in which the other devices can cancel it, since a phone may be in the wrong hands.
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { SqlTx } from '../db/transaction.ts';
import { Prisma } from '../generated/client.ts';
import type { Device } from '../http/routes.ts';
import { tellDevices } from './devices.ts';
import { lockPlayers } from './players.ts';

const newsOf = (detail: 'asked' | 'cancelled' | 'changed') =>
  ({ kind: 'new-password', subject: '', detail }) as const;

export const requestOf = (playerId: string): Prisma.Sql => Prisma.sql`"playerId" = ${playerId}`;

/** Replaces any earlier request, and starts the wait again. */
export async function requestPassword(
  context: Context,
  playerId: string,
  device: Device,
  passwordHash: string,
): Promise<{ dueAt: number }> {
  const dueAt = context.clock.now() + context.limits.passwordRequestMs;
  const request = { tokenHash: device.tokenHash, passwordHash, dueAt: new Date(dueAt) };
  await applyDuePassword(context, playerId);
  await context.db.transaction(async (tx) => {
    await lockPlayers(tx, [playerId]);
    await tx.passwordRequest.upsert({
      where: { playerId },
      create: { playerId, ...request },
      update: request,
    });
    await tellDevices(context, tx, playerId, newsOf('asked'), device.id);
  });
  return { dueAt };
}

/** `byId` is the device that cancels it. */
export async function cancelPasswordRequest(
  context: Context,
  tx: SqlTx,
  where: Prisma.Sql,
  byId?: string,
): Promise<void> {
  const cancelled = await tx.$queryRaw<{ playerId: string }[]>(prepared`
    DELETE FROM "PasswordRequest" WHERE ${where} RETURNING "playerId"`);
  for (const { playerId } of cancelled)
    await tellDevices(context, tx, playerId, newsOf('cancelled'), byId);
}

/**
 * Sets a player's new password if its wait is over, and returns it. The recovery code and the
 * devices stay, so that an owner who was away is not locked out.
 */
export async function applyDuePassword(context: Context, playerId: string) {
  const { db, clock } = context;
  const where = { playerId, dueAt: { lte: new Date(clock.now()) } };
  if ((await db.prisma.passwordRequest.count({ where })) === 0) return;
  return db.transaction(async (tx) => {
    await lockPlayers(tx, [playerId]);
    const due = await tx.passwordRequest.findFirst({ where, select: { passwordHash: true } });
    if (!due) return;
    await tx.passwordRequest.deleteMany({ where });
    await tx.player.update({ where: { id: playerId }, data: due });
    await tellDevices(context, tx, playerId, newsOf('changed'));
    return due;
  });
}

export async function applyDuePasswords(context: Context): Promise<void> {
  const where = { dueAt: { lte: new Date(context.clock.now()) } };
  for (const { playerId } of await context.db.prisma.passwordRequest.findMany({ where }))
    await applyDuePassword(context, playerId);
}
