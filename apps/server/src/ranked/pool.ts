// The pool of recordings: the runs that a player with no live rival may be raced against.
import type { Recording } from '@raiders/engine';
import type { Context } from '../context.ts';
import { deleteInBatches } from '../db/batches.ts';
import type { Sql } from '../db/sql.ts';
import { blockBetween } from '../friends/relations.ts';
import { Prisma } from '../generated/client.ts';

/** A recording is about a player's strength if it is within this many points of their rating. */
export const REACH = 150;
/** Bounds the search, for a player who has seen most of the boards near their rating. */
const MOST_CANDIDATES = 100;
const DELETED_AT_ONCE = 500;

export interface FoundRecording extends Recording {
  readonly runId: string;
  readonly heatId: string;
  readonly recordedAt: Date;
}

/**
 * The recording nearest to a random strength within reach, on a board that the player has not
 * tried and that stays secret until their race `endsAt`. Standings, bans and blocks are read here,
 * so the pool need not be told when they change.
 */
export async function findRecording(
  db: Sql,
  { playerId, rating, endsAt }: { playerId: string; rating: number; endsAt: number },
  random: () => number,
): Promise<FoundRecording | undefined> {
  const target = Math.round(rating + REACH * (2 * random() - 1));
  const firstFit = (range: Prisma.Sql) => Prisma.sql`(
    SELECT * FROM (SELECT * FROM "Recording" WHERE ${range} LIMIT ${MOST_CANDIDATES}) AS near
    WHERE "closesAt" > ${new Date(endsAt)}
      AND (SELECT true FROM "Try" WHERE "heatId" = near."heatId" AND "playerId" = ${playerId}) IS NULL
      AND (SELECT unranked IS NULL AND (SELECT NOT banned FROM "Player" WHERE id = r."playerId")
          AND NOT ${blockBetween(playerId, Prisma.raw('r."playerId"'))}
        FROM "Run" r WHERE id = near."runId")
    LIMIT 1)`;
  // Not prepared: a plan that was made while the pool was small sorts all that is within reach.
  const [found] = await db.$queryRaw<FoundRecording[]>(Prisma.sql`
    SELECT "runId", "heatId", strength, times, "recordedAt" FROM (
      ${firstFit(Prisma.sql`strength BETWEEN ${target} AND ${rating + REACH} ORDER BY strength`)}
      UNION ALL
      ${firstFit(Prisma.sql`strength BETWEEN ${rating - REACH} AND ${target} ORDER BY strength DESC`)}
    ) AS fits ORDER BY abs(strength - ${target}) LIMIT 1`);
  return found;
}

/** A closed heat's board is no longer secret, so its runs leave the pool. */
export async function sweepRecordings({ db, clock, jobs }: Context): Promise<void> {
  const batch = { where: { closesAt: { lte: new Date(clock.now()) } }, limit: DELETED_AT_ONCE };
  await deleteInBatches(jobs, () => db.prisma.recording.deleteMany(batch));
}
