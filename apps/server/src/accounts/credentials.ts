import { accountKeys, nameKey, normalizeCode, Refusal } from '@raiders/protocol';
import type { FastifyRequest } from 'fastify';
import type { Context } from '../context.ts';
import type { Tx } from '../db/transaction.ts';
import type { Player as Account, Prisma } from '../generated/client.ts';
import { addressOf } from '../http/addresses.ts';
import { refund, resetThrottle, throttle } from '../http/throttle.ts';
import { sha256 } from '../ops/random.ts';
import { newCode } from './codes.ts';
import { tell } from './inbox.ts';
import { applyDuePassword, cancelPasswordRequest, requestOf } from './password-requests.ts';
import { isPassword } from './passwords.ts';
import { accountNamed, accountOnceNamed } from './players.ts';
import type { Sessions } from './sessions.ts';

/** About 95 random bits, so a fast hash is enough. */
export function newRecovery(): { recoveryCode: string; recoveryHash: string } {
  const recoveryCode = Array.from({ length: 5 }, () => newCode(4)).join('-');
  return { recoveryCode, recoveryHash: sha256(normalizeCode(recoveryCode)) };
}

type Proof = { password: string } | { recoveryCode: string };

/**
 * Returns the account if the password or recovery code is right. Wrong guesses are counted per
 * address, per name, and per pair of the two. A browser that has signed in before has only a count
 * of its own, so other people's guesses cannot lock the owner out.
 */
export async function authenticate(
  context: Context,
  sessions: Sessions,
  request: FastifyRequest,
  { id, name }: { readonly id?: string; readonly name: string },
  proof: Proof,
): Promise<Account> {
  const { prisma } = context.db;
  const holder = await (id
    ? prisma.player.findUnique({ where: { id } })
    : accountNamed(prisma, name));
  if (id && !holder) throw new Refusal('no-session');
  const found = holder ?? (await accountOnceNamed(prisma, name));
  const account = found && { ...found, ...(await applyDuePassword(context, found.id)) };
  const browser = account && (await sessions.knownBrowser(request, account.id));
  const address = addressOf(request);
  const key = account?.nameKey ?? nameKey(name);
  const byPassword = 'password' in proof;

  // Recovery attempts have their own count, since a player tries the code after using up their
  // password attempts.
  const signInKey = `sign-in ${browser ?? address} ${key}`;
  const attemptKey = byPassword ? signInKey : `recovery ${signInKey}`;
  if (!browser) await throttle(context, 'signInAttemptsPerAddress', address);
  await throttle(context, 'signInAttempts', attemptKey);
  // The per-name limit is checked last, so that one address cannot use it up. A recovery code is
  // too long to guess, and skips it.
  const countsPerName = byPassword && !browser;
  if (countsPerName) await throttle(context, 'signInAttemptsPerName', key);

  if (!account || !(await proves(proof, account)))
    throw new Refusal(byPassword ? 'wrong-password' : 'wrong-recovery-code');
  if (account.banned) throw new Refusal('banned');
  // They signed in with their old name, so tell them the new one again.
  if (!holder) {
    const notice = { playerId: account.id, subject: '', at: new Date(context.clock.now()) };
    const { name: detail } = await prisma.formerName.findFirstOrThrow({
      where: { nameKey: { in: accountKeys(name) } },
    });
    await context.db.sqlTransaction((tx) =>
      tell(tx, [{ ...notice, kind: 'rename', detail }], context.feeds),
    );
  }
  if (!browser) await refund(context, 'signInAttemptsPerAddress', address);
  if (countsPerName) await refund(context, 'signInAttemptsPerName', key);
  for (const spent of new Set([attemptKey, signInKey]))
    await resetThrottle(context, 'signInAttempts', spent);
  return account;
}

/**
 * Writes to an account, and so locks it, unless its password has changed since it was checked.
 * Somebody knows that password, so a request for a new one is cancelled.
 */
export async function updateIfPasswordUnchanged(
  context: Context,
  tx: Tx,
  { id, passwordHash }: Account,
  data: Prisma.PlayerUpdateManyMutationInput = { passwordHash },
): Promise<void> {
  const { count } = await tx.player.updateMany({ where: { id, passwordHash }, data });
  if (count === 0) throw new Refusal('wrong-password');
  await cancelPasswordRequest(context, tx, requestOf(id));
}

async function proves(proof: Proof, { passwordHash, recoveryHash }: Account): Promise<boolean> {
  if ('recoveryCode' in proof) return sha256(normalizeCode(proof.recoveryCode)) === recoveryHash;
  return passwordHash !== null && isPassword(passwordHash, proof.password);
}
