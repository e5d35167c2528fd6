import {
  nameKey,
  normalizeCode,
  normalizePassword,
  parseNewPassword,
  Refusal,
} from '@raiders/protocol';
import { hash, verify } from 'argon2';
import type { FastifyRequest } from 'fastify';
import type { Context } from '../context.ts';
import type { Player as Account } from '../generated/client.ts';
import { addressOf } from '../http/addresses.ts';
import { resetThrottle, throttle } from '../http/throttle.ts';
import { newCode, sha256 } from '../ops/random.ts';
import { accountNamed } from './players.ts';
import type { Sessions } from './sessions.ts';

/** Argon2id, with the library's defaults of 19 MiB and two passes. */
export const hashNewPassword = (typed: string): Promise<string> => hash(parseNewPassword(typed));

/** About 95 random bits, so a fast hash is enough. */
export function newRecovery(): { recoveryCode: string; recoveryHash: string } {
  const recoveryCode = Array.from({ length: 5 }, () => newCode(4)).join('-');
  return { recoveryCode, recoveryHash: sha256(normalizeCode(recoveryCode)) };
}

type Proof = { password: string } | { recoveryCode: string };

/**
 * Returns the account that a password or recovery code proves. Guesses are counted for each name
 * and address, and a browser that has signed in before has a count of its own, so that nobody
 * else's guesses lock the owner out.
 */
export async function authenticate(
  context: Context,
  sessions: Sessions,
  request: FastifyRequest,
  name: string,
  proof: Proof,
): Promise<Account> {
  const { db, limits } = context;
  const account = await accountNamed(db.prisma, name);
  const device = account && (await sessions.knownDevice(request, account.id));
  const address = addressOf(request);
  const attempt = (key: string, max: number) =>
    throttle(context, { key, max, windowMs: limits.signInWindowMs }, 'too-many-attempts');

  // Counted apart, since wrong passwords are what brings a player to their recovery code.
  const [signIn, recovery] = ['sign-in', 'recovery'].map(
    (kind) => `${kind} ${device ?? address} ${account?.nameKey ?? nameKey(name)}`,
  ) as [string, string];
  const key = 'password' in proof ? signIn : recovery;
  if (!device) await attempt(`sign-ins ${address}`, limits.signInAttemptsPerAddress);
  await attempt(key, limits.signInAttempts);

  if (!account || !(await proves(proof, account))) {
    throw new Refusal('password' in proof ? 'wrong-password' : 'wrong-recovery-code');
  }
  if (account.banned) throw new Refusal('banned');
  for (const spent of new Set([key, signIn])) await resetThrottle(context, spent);
  return account;
}

async function proves(proof: Proof, { passwordHash, recoveryHash }: Account): Promise<boolean> {
  if ('recoveryCode' in proof) return sha256(normalizeCode(proof.recoveryCode)) === recoveryHash;
  return passwordHash !== null && verify(passwordHash, normalizePassword(proof.password));
}
