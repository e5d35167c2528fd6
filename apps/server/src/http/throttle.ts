import { Refusal, type ErrorCode } from '@raiders/protocol';
import type { Database } from '../db/database.ts';
import { prepared } from '../db/sql.ts';
import { sha256 } from '../ops/random.ts';
import type { WallClock } from '../ops/time.ts';

interface Needs {
  readonly db: Database;
  readonly clock: WallClock;
}

interface Allowance {
  readonly key: string;
  readonly max: number;
  readonly windowMs: number;
}

/** Counts one use, in the database so that all nodes agree, and refuses any past the allowance. */
export async function throttle(
  { db, clock }: Needs,
  { key, max, windowMs }: Allowance,
  refusal: ErrorCode = 'too-fast',
): Promise<void> {
  const now = new Date(clock.now());
  const [row] = await db.sql.$queryRaw<{ count: number }[]>(prepared`
    INSERT INTO "Throttle" AS old VALUES (${sha256(key)}, 1, ${new Date(clock.now() + windowMs)})
    ON CONFLICT ("keyHash") DO UPDATE SET
      count = CASE WHEN old."resetsAt" > ${now} THEN old.count + 1 ELSE 1 END,
      "resetsAt" = CASE WHEN old."resetsAt" > ${now} THEN old."resetsAt" ELSE excluded."resetsAt" END
    RETURNING count`);
  if (!row || row.count > max) throw new Refusal(refusal);
}

export async function resetThrottle({ db }: Needs, key: string): Promise<void> {
  await db.prisma.throttle.deleteMany({ where: { keyHash: sha256(key) } });
}

export async function sweepThrottles({ db, clock }: Needs): Promise<void> {
  await db.prisma.throttle.deleteMany({ where: { resetsAt: { lt: new Date(clock.now()) } } });
}
