// Stores what each daily try earns in clubs, whether or not its player is in one yet.
import { fairPointsOf, nextPar, plainPointsOf, type ClubTry } from '@raiders/engine';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';
import { Prisma } from '../generated/client.ts';
import { readForm } from '../heats/rivals.ts';
import { IS_CREDIBLE } from '../matches/standing.ts';
import { WEEK_MS } from '../ops/time.ts';

/**
 * The par for a player's next daily try. It rests on daily tries alone, since a duel's board is of
 * another kind, and the few pairs that a head start leaves are too much a matter of luck.
 */
export async function readPar(context: Context, db: Sql, playerId: string) {
  const [last] = await db.$queryRaw<{ par: number; startedAt: Date }[]>(prepared`
    SELECT par, "startedAt" FROM "Try" WHERE "playerId" = ${playerId} AND mode = 'daily' AND par IS NOT NULL
    ORDER BY "startedAt" DESC LIMIT 1`);
  return nextPar(
    await readForm(context, db, playerId, 'daily'),
    last && { par: last.par, weeksAgo: (context.clock.now() - +last.startedAt) / WEEK_MS },
  );
}

/** Scores the daily try that a run belongs to, if any. Returns whether its points have changed. */
export async function scoreTry(tx: Tx, runId: string): Promise<boolean> {
  return (await scoreTries(tx, Prisma.sql`r.id = ${runId}`)) > 0;
}

/** A guest's slow form would otherwise be a way for a fast account to earn more. */
export async function raiseParsToAccount(
  context: Context,
  tx: Tx,
  guestId: string,
  accountId: string,
): Promise<void> {
  const par = await readPar(context, tx, accountId);
  if (par === null) return;
  await tx.try.updateMany({ where: { playerId: guestId, par: { lt: par } }, data: { par } });
  await scoreTries(tx, Prisma.sql`t."playerId" = ${guestId}`);
}

async function scoreTries(tx: Tx, which: Prisma.Sql): Promise<number> {
  const tries = await tx.$queryRaw<(ClubTry & { serial: number; counts: boolean })[]>(prepared`
    SELECT t.serial, outcome = 'cleared' AS cleared, times, "logSpeed", par, ${IS_CREDIBLE} AS counts
    FROM "Try" t JOIN "Run" r USING ("matchId") WHERE ${which} AND mode = 'daily' AND outcome IS NOT NULL`);
  if (tries.length === 0) return 0;
  const scored = tries.map(({ serial, counts, ...tried }) => ({
    serial,
    ...(counts && { plainPoints: plainPointsOf(tried), fairPoints: fairPointsOf(tried) }),
  }));
  return tx.$executeRaw(prepared`
    UPDATE "Try" t SET "plainPoints" = new."plainPoints", "fairPoints" = new."fairPoints"
    FROM jsonb_populate_recordset(NULL::"Try", ${JSON.stringify(scored)}::jsonb) AS new
    WHERE t.serial = new.serial AND t."fairPoints" IS DISTINCT FROM new."fairPoints"`);
}
