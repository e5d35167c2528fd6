// The ways to a new password or a new recovery code.
import { Refusal } from '@raiders/protocol';
import type { Route } from '../http/routes.ts';
import { throttle } from '../http/throttle.ts';
import { authenticate, newRecovery, updateIfPasswordUnchanged } from './credentials.ts';
import {
  applyDuePassword,
  cancelPasswordRequest,
  requestOf,
  requestPassword,
} from './password-requests.ts';
import { choosePassword, hashPassword } from './passwords.ts';
import { signIn, type AccountServices } from './sign-in.ts';

export function passwordRoutes(route: Route, services: AccountServices): void {
  const { context, sessions } = services;
  const { db } = context;

  route('POST /api/recoveries', async (call) => {
    const { body, request, reply } = call;
    // Checked first, so that an unacceptable new password does not use up an attempt.
    const password = choosePassword(body.password, body.name);
    const proof = { recoveryCode: body.recoveryCode };
    const account = await authenticate(context, sessions, request, body, proof);
    const passwordHash = await hashPassword(password);
    const { recoveryCode, recoveryHash } = newRecovery();
    const player = await signIn(services, call, account.id, async (tx) => {
      const { count } = await tx.player.updateMany({
        where: { id: account.id, recoveryHash: account.recoveryHash },
        data: { passwordHash, recoveryHash },
      });
      if (count === 0) throw new Refusal('wrong-recovery-code');
      await cancelPasswordRequest(context, tx, requestOf(account.id));
      await sessions.forgetOtherDevices(tx, request, account.id);
      await sessions.beginWithProof(tx, reply, account.id);
    });
    return { ...player, recoveryCode };
  });

  route('PUT /api/me/password', async ({ me, body, request, reply }) => {
    const password = choosePassword(body.password, me.name);
    const account = await authenticate(context, sessions, request, me, { password: body.current });
    const passwordHash = await hashPassword(password);
    // Whoever knew the old password may have made the old code, or copied this session's cookie.
    const { recoveryCode, recoveryHash } = newRecovery();
    await db.transaction(async (tx) => {
      await updateIfPasswordUnchanged(context, tx, account, { passwordHash, recoveryHash });
      await sessions.forgetOtherDevices(tx, request, me.id);
      await sessions.endCurrent(tx, request);
      await sessions.beginWithProof(tx, reply, me.id);
    });
    return { recoveryCode };
  });

  route('POST /api/me/recovery-code', async ({ me, body, request }) => {
    const account = await authenticate(context, sessions, request, me, body);
    const { recoveryCode, recoveryHash } = newRecovery();
    await db.transaction((tx) => updateIfPasswordUnchanged(context, tx, account, { recoveryHash }));
    return { recoveryCode };
  });

  route('PUT /api/me/password-request', async ({ me, device, body }) => {
    const password = choosePassword(body.password, me.name);
    await throttle(context, 'passwordRequestsPerDay', me.id);
    return requestPassword(context, me.id, device, await hashPassword(password));
  });

  route('DELETE /api/me/password-request', async ({ me, device }) => {
    await applyDuePassword(context, me.id);
    await db.transaction((tx) => cancelPasswordRequest(context, tx, requestOf(me.id), device.id));
    return {};
  });
}
