import { LIMITS, overLimit, type LimitName } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import { sha256 } from '../ops/random.ts';
import { DAY_MS, HOUR_MS } from '../ops/time.ts';

type ThrottleContext = Pick<Context, 'db' | 'clock' | 'limits'>;

/** How long each limit counts for. */
const WINDOWS_MS = {
  signInAttempts: LIMITS.signInWindowMs,
  signInAttemptsPerName: LIMITS.signInWindowMs,
  signInAttemptsPerAddress: LIMITS.signInWindowMs,
  handoversPerHour: HOUR_MS,
  passwordRequestsPerDay: DAY_MS,
  wrongHandoversPerAddress: LIMITS.signInWindowMs,
  guestsPerHour: HOUR_MS,
  serverGuestsPerHour: HOUR_MS,
  roomsPerHour: HOUR_MS,
  startsPerHour: HOUR_MS,
  offlineGamesPerDay: DAY_MS,
  partiesPerHostPerDay: DAY_MS,
  partiesPerAddressPerDay: DAY_MS,
  clubsPerAddressPerDay: DAY_MS,
  clubDownloadsPerHour: HOUR_MS,
  wrongClubCodesPerAddress: LIMITS.signInWindowMs,
  reportsPerDay: DAY_MS,
  reportsPerAddressPerDay: DAY_MS,
} satisfies { [Name in LimitName]?: number };

type ThrottledLimit = keyof typeof WINDOWS_MS;

const keyOf = (limit: ThrottledLimit, who: string) => sha256(`${limit} ${who}`);

/** Counts one use, in the database so that all nodes agree, and refuses any past the limit. */
export async function throttle(
  { db, clock, limits }: ThrottleContext,
  limit: ThrottledLimit,
  who: string,
  sql: Sql = db.sql,
): Promise<void> {
  const now = new Date(clock.now());
  const [row] = await sql.$queryRaw<{ count: number }[]>(prepared`
    INSERT INTO "Throttle" AS old VALUES (${keyOf(limit, who)}, 1, ${new Date(clock.now() + WINDOWS_MS[limit])})
    ON CONFLICT ("keyHash") DO UPDATE SET
      count = CASE WHEN old."resetsAt" > ${now} THEN old.count + 1 ELSE 1 END,
      "resetsAt" = CASE WHEN old."resetsAt" > ${now} THEN old."resetsAt" ELSE excluded."resetsAt" END
    RETURNING count`);
  if (!row || row.count > limits[limit]) throw overLimit(limit);
}

/** Gives back one use. */
export async function refund(
  { db }: ThrottleContext,
  limit: ThrottledLimit,
  who: string,
): Promise<void> {
  await db.sql.$executeRaw(prepared`
    UPDATE "Throttle" SET count = count - 1 WHERE "keyHash" = ${keyOf(limit, who)} AND count > 0`);
}

export async function resetThrottle(
  { db }: ThrottleContext,
  limit: ThrottledLimit,
  who: string,
): Promise<void> {
  await db.sql.$executeRaw(prepared`DELETE FROM "Throttle" WHERE "keyHash" = ${keyOf(limit, who)}`);
}

export async function sweepThrottles({ db, clock }: ThrottleContext): Promise<void> {
  await db.prisma.throttle.deleteMany({ where: { resetsAt: { lt: new Date(clock.now()) } } });
}
