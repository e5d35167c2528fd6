// What becomes of a player's tries when they are merged, exported or deleted.
import type { Context } from '../context.ts';
import { PagedList } from '../db/paged-list.ts';
import type { Queries, Tx } from '../db/transaction.ts';
import { setStanding } from '../matches/standing.ts';
import type { Policies } from '../matches/store.ts';
import { parseSetup } from '../matches/stored.ts';

/**
 * Where both have tried a heat, the try that began first counts. But anybody can make many guests,
 * so a guest's try never replaces one that was merged in earlier. Both players are locked.
 */
export async function mergeTries(
  tx: Tx,
  modes: Policies,
  guestId: string,
  accountId: string,
): Promise<void> {
  const repeats = await tx.$queryRaw<{ runId: string; setup: unknown }[]>`
    WITH repeat AS (
      DELETE FROM "Try" WHERE serial IN (
        SELECT CASE WHEN guest.serial < own.serial AND NOT own.merged THEN own.serial ELSE guest.serial END
        FROM "Try" guest JOIN "Try" own USING ("heatId")
        WHERE guest."playerId" = ${guestId} AND own."playerId" = ${accountId}
      ) RETURNING "matchId"
    )
    SELECT r.id AS "runId", setup FROM repeat JOIN "Run" r USING ("matchId") JOIN "Match" m ON m.id = "matchId"`;
  await tx.try.updateMany({
    where: { playerId: guestId },
    data: { playerId: accountId, merged: true },
  });
  for (const { runId, setup: stored } of repeats) {
    const { mode, setup } = parseSetup(modes, stored);
    await setStanding(tx, [runId], 'repeat');
    await mode.recount?.(tx, { runId, playerId: accountId, setup });
  }
}

/** `heatKey` is what the mode calls its heats. */
export const exportTries = (db: Queries, playerId: string, mode: string, heatKey: string) =>
  new PagedList<{ serial: number }>(async (take, last) => {
    const where = { playerId, mode, serial: { gt: last?.serial } };
    const tries = await db.try.findMany({ where, orderBy: { serial: 'asc' }, take });
    return tries.map(({ heatId, ...tried }) => ({ [heatKey]: heatId, ...tried }));
  });

/** Deletes the tries of deleted players, except those that hold a place in a duel's table. */
export async function sweepTries({ db }: Context): Promise<void> {
  await db.prisma.try.deleteMany({ where: { playerId: null, place: null } });
}
