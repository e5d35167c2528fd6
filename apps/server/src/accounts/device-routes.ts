// A player's devices, and handing the player over to another by a code.
import { HANDOVER_CODE_LENGTH, parseHandoverCode, Refusal } from '@raiders/protocol';
import type { FastifyRequest } from 'fastify';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { Queries } from '../db/transaction.ts';
import { addressOf } from '../http/addresses.ts';
import type { Route } from '../http/routes.ts';
import { refund, throttle } from '../http/throttle.ts';
import { sha256 } from '../ops/random.ts';
import { newCode } from './codes.ts';
import { describeDevice, DEVICE_ID, deviceIdOf, NEW_UNTIL, tellDevices } from './devices.ts';
import { applyDuePassword } from './password-requests.ts';
import { lockPlayers, toPlayer } from './players.ts';
import { mergesOnSignIn, signIn, type AccountServices } from './sign-in.ts';

interface DeviceRow {
  id: string;
  userAgent: string;
  renewedAt: Date;
  newUntil: Date | null;
}

export function deviceRoutes(route: Route, services: AccountServices): void {
  const { context, sessions, lifecycle } = services;
  const { db, clock, limits } = context;

  route('GET /api/me/devices', async ({ me, device }) => {
    await applyDuePassword(context, me.id);
    const rows = await db.sql.$queryRaw<DeviceRow[]>(prepared`
      SELECT ${DEVICE_ID} AS id, "userAgent", "renewedAt", ${NEW_UNTIL} AS "newUntil"
      FROM "Session" JOIN "Player" ON "Player".id = "playerId" WHERE "playerId" = ${me.id}
      ORDER BY "tokenHash" = ${device.tokenHash} DESC, "renewedAt" DESC`);
    const request = await db.prisma.passwordRequest.findUnique({ where: { playerId: me.id } });
    return {
      devices: rows.map(({ id, userAgent, renewedAt, newUntil }) => ({
        id,
        ...describeDevice(userAgent),
        usedAt: +renewedAt,
        isThis: id === device.id,
        newUntil: newUntil && +newUntil > clock.now() ? +newUntil : null,
      })),
      passwordRequest: request && {
        deviceId: deviceIdOf(request.tokenHash),
        dueAt: +request.dueAt,
      },
    };
  });

  route('DELETE /api/me/devices/:id', async ({ me, device, params: { id }, reply }) => {
    if (id !== device.id && device.isNew) throw new Refusal('device-too-new');
    await db.transaction((tx) =>
      id === device.id ? sessions.endThis(tx, reply) : sessions.endDevice(tx, me.id, id),
    );
    return {};
  });

  route('GET /api/me/summary', async ({ me, device }) => ({
    ...(await lifecycle.summary(me.id)),
    merges: mergesOnSignIn(me, device),
  }));

  route('POST /api/me/handovers', async ({ me, device: { tokenHash } }) => {
    await throttle(context, 'handoversPerHour', me.id);
    const code = newCode(HANDOVER_CODE_LENGTH);
    const expiresAt = new Date(clock.now() + limits.handoverMs);
    await db.prisma.handover.create({ data: { codeHash: sha256(code), tokenHash, expiresAt } });
    return { code, expiresInMs: limits.handoverMs };
  });

  route('POST /api/handovers/previews', async ({ body, request }) => {
    const { owner } = await guessHandover(context, request, body.code);
    return { player: owner, summary: await lifecycle.summary(owner.id) };
  });

  route('POST /api/handovers', async (call) => {
    const { me, body, request, reply } = call;
    const { codeHash, owner } = await guessHandover(context, request, body.code);
    if (me?.id === owner.id) return me;
    if (me && !me.guest) throw new Refusal('already-account');
    return signIn(services, call, owner.id, async (tx) => {
      // Under the lock, the code cannot be spent, or its device signed out, by somebody else.
      await lockPlayers(tx, [owner.id]);
      await findOwner(context, tx, codeHash);
      const { count } = await tx.handover.deleteMany({ where: { codeHash } });
      if (count === 0) throw new Refusal('handover-unknown');
      const newUntil = new Date(clock.now() + limits.newDeviceMs);
      const { id, userAgent } = await sessions.begin(tx, reply, owner.id, newUntil);
      const detail = describeDevice(userAgent).name;
      await tellDevices(context, tx, owner.id, { kind: 'new-device', subject: id, detail }, id);
    });
  });
}

/** Finds a code's owner, and limits the wrong guesses from each address. */
async function guessHandover(context: Context, request: FastifyRequest, typed: string) {
  const codeHash = sha256(parseHandoverCode(typed));
  const address = addressOf(request);
  // Counted first, so that past the limit a right guess looks like a wrong one.
  await throttle(context, 'wrongHandoversPerAddress', address);
  const owner = await findOwner(context, context.db.prisma, codeHash);
  await refund(context, 'wrongHandoversPerAddress', address);
  return { codeHash, owner };
}

async function findOwner({ clock }: Context, db: Queries, codeHash: string) {
  const handover = { codeHash, expiresAt: { gt: new Date(clock.now()) } };
  const owner = await db.player.findFirst({
    where: { sessions: { some: { handovers: { some: handover } } }, banned: false, heirId: null },
  });
  if (!owner) throw new Refusal('handover-unknown');
  return toPlayer(owner);
}
