import type { Context } from '../context.ts';
import { deleteInBatches } from '../db/batches.ts';
import { prepared } from '../db/sql.ts';
import { Prisma } from '../generated/client.ts';

// Work in small steps, since on the embedded database players' moves wait for each one.
const READ_AT_ONCE = 100;
const DELETED_AT_ONCE = 25;
/** A log that is not empty may still have no link, since pausing and resigning are entries too. */
const WITH_LINK = '% link %';

/**
 * Deletes guests who have never made a link, are in no club, and have not been seen lately. It
 * stores `idleSince`, so that the next sweep reads only those who may have become idle.
 */
export async function sweepGuests({ db, clock, limits, jobs }: Context): Promise<void> {
  const now = new Date(clock.now());
  const lately = new Date(+now - limits.idleGuestMs);
  // The ORDER BY keeps the planner on the index even when one keen player has most of the runs.
  const idleSince = Prisma.sql`CASE
    WHEN "nameKey" IS NOT NULL
      OR (SELECT true FROM "Run" WHERE "playerId" = p.id AND log LIKE ${WITH_LINK} ORDER BY open, serial LIMIT 1) THEN NULL
    WHEN (SELECT true FROM "ClubMember" WHERE "playerId" = p.id LIMIT 1) THEN ${now}::timestamp
    ELSE greatest("createdAt", (SELECT max("renewedAt") FROM "Session" WHERE "playerId" = p.id)) END`;
  const isIdle = Prisma.sql`${idleSince} < ${lately}`;

  while (!jobs.stopping.aborted) {
    const page = await db.sql.$queryRaw<{ id: string; idle: boolean | null }[]>(prepared`
      UPDATE "Player" p SET "idleSince" = ${idleSince} WHERE id = ANY(ARRAY(
        SELECT id FROM "Player" WHERE "idleSince" < ${lately} ORDER BY "idleSince" LIMIT ${READ_AT_ONCE}
        FOR NO KEY UPDATE SKIP LOCKED
      )) RETURNING id, "idleSince" < ${lately} AS idle`);
    if (page.length === 0) return;
    const idle = page.filter((one) => one.idle).map(({ id }) => id);
    while (idle.length > 0) {
      // Also delete the matches that would be left with no player.
      await db.sql.$executeRaw(prepared`
        WITH gone AS (
          DELETE FROM "Player" p WHERE id = ANY(${idle.splice(0, DELETED_AT_ONCE)}) AND ${isIdle} RETURNING id
        )
        DELETE FROM "Match" m
        WHERE id = ANY(ARRAY(SELECT "matchId" FROM "Run" WHERE "playerId" = ANY(ARRAY(SELECT id FROM gone))))
          AND (SELECT count(*) FROM "Run" WHERE "matchId" = m.id
            AND (log LIKE ${WITH_LINK} OR kind <> 'player' OR "playerId" NOT IN (SELECT id FROM gone))) = 0`);
    }
  }
}

export async function sweepEmptyMatches({ db, clock, limits, jobs }: Context): Promise<void> {
  const where = { emptyAt: { lt: new Date(clock.now() - limits.emptyRunMs) }, dueAt: null };
  const batch = { where, limit: DELETED_AT_ONCE };
  await deleteInBatches(jobs, () => db.prisma.match.deleteMany(batch));
}
