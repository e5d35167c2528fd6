// Moves a guest's runs to an account, or deletes a player's. There may be many thousands, and on
// the embedded database players' moves wait for each transaction, so most runs are handled in small
// steps first.
import { lockPlayers } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';
import { refreshBests, type Leaderboards } from '../leaderboards/bests.ts';
import { MATCHES } from '../matches/store.ts';

const ROWS_PER_STEP = 40;

/** What happens to a mode's runs when their player is deleted. */
export interface RunPolicy {
  /** Whether its matches stay when a player is deleted, with nobody's name on the seat. */
  readonly outlivesPlayer: boolean;
}

export class History {
  constructor(
    private readonly context: Context,
    private readonly modes: Readonly<Record<string, RunPolicy>>,
    private readonly leaderboards: readonly Leaderboards[],
  ) {}

  /**
   * Moves all but the last few runs. If it is interrupted, the next sign-in or the sweep finishes
   * the job.
   */
  moveMost(guestId: string, accountId: string): Promise<void> {
    return this.#inSteps(guestId, async (tx, runIds) => {
      await lockPlayers(tx, [guestId, accountId]);
      await this.#move(tx, guestId, accountId, runIds);
    });
  }

  /** Moves the remaining runs. The caller locks both players. */
  async moveRest(tx: Tx, guestId: string, accountId: string): Promise<void> {
    await keepToIndexes(tx);
    await tx.run.updateMany({ where: { ghostOfId: guestId }, data: { ghostOfId: accountId } });
    await this.#move(tx, guestId, accountId, await runIdsOf(tx, guestId));
  }

  /**
   * Deletes all but the last few runs. If it is interrupted, the account remains and can be deleted
   * again.
   */
  async dropMost(playerId: string): Promise<void> {
    const { clock } = this.context;
    const limit = ROWS_PER_STEP;
    const closed = { closesAt: { lt: new Date(clock.now()) } };
    // The foreign keys would otherwise do all of this at once, as the player's row is deleted.
    const steps: ((tx: Tx) => Promise<{ count: number }>)[] = [
      (tx) => tx.best.deleteMany({ where: { playerId }, limit }),
      (tx) => tx.rankedRun.deleteMany({ where: { playerId }, limit }),
      (tx) => tx.rating.deleteMany({ where: { playerId }, limit }),
      (tx) => tx.expedition.deleteMany({ where: { playerId, over: true }, limit }),
      (tx) =>
        tx.try.updateMany({
          where: { playerId, endedAt: { not: null } },
          data: { playerId: null },
          limit,
        }),
      ...(['senderId', 'inviteeId'] as const).map(
        (side) => (tx: Tx) =>
          tx.duel.updateMany({
            where: { [side]: playerId, heat: closed },
            data: { [side]: null },
            limit,
          }),
      ),
    ];
    for (const step of steps) {
      let changed;
      do {
        changed = await this.#transaction((tx) => keepToIndexes(tx).then(() => step(tx)));
      } while (changed.count === limit);
    }
    await this.#inSteps(playerId, (tx, runIds) => this.#drop(tx, runIds));
  }

  async dropRest(tx: Tx, playerId: string): Promise<void> {
    await keepToIndexes(tx);
    await this.#drop(tx, await runIdsOf(tx, playerId));
  }

  async #inSteps(playerId: string, step: (tx: Tx, runIds: string[]) => Promise<void>) {
    const { db } = this.context;
    const readRuns = (after: string) =>
      db.sql.$queryRaw<{ id: string; serial: string }[]>(prepared`
        SELECT id, serial FROM "Run" WHERE "playerId" = ${playerId} AND NOT open AND serial > ${after}
        ORDER BY serial LIMIT ${ROWS_PER_STEP}`);

    let after = '0';
    let runs = await readRuns(after);
    while (runs.length === ROWS_PER_STEP) {
      const runIds = runs.map(({ id }) => id);
      await this.#transaction((tx) => step(tx, runIds));
      // Passing over the old entries marks them as dead in the index. Otherwise the last transaction
      // would have to look up every one.
      await db.sql.$queryRaw(prepared`
        SELECT FROM "Run" WHERE "playerId" = ${playerId} AND NOT open AND serial > ${after} ORDER BY serial LIMIT 1`);
      after = runs.at(-1)?.serial ?? after;
      runs = await readRuns(after);
    }
  }

  /** Runs one step, unless the node is stopping. A long history would outlast the time for a stop. */
  #transaction<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    this.context.jobs.stopping.throwIfAborted();
    return this.context.db.transaction(work);
  }

  async #move(tx: Tx, guestId: string, accountId: string, runIds: string[]): Promise<void> {
    // One player cannot hold two seats of a match, so there the seat only takes the account's name.
    await tx.$executeRaw`
      UPDATE "Run" mine SET "ghostOfId" = ${accountId} WHERE id = ANY(${runIds})
        AND (SELECT bool_or("playerId" = ${accountId}) FROM "Run" WHERE "matchId" = mine."matchId" AND id <> mine.id)`;
    const moved = await tx.$queryRaw<{ matchId: string; open: boolean }[]>`
      UPDATE "Run" SET "playerId" = ${accountId}
      WHERE id = ANY(${runIds}) AND "playerId" = ${guestId} AND "ghostOfId" IS NULL
      RETURNING "matchId", open`;
    for (const { matchId, open } of moved)
      if (open) this.context.feeds.changed(tx, MATCHES, matchId);

    // Recomputing a best reads all the player's runs on that leaderboard, so do it only where a
    // moved run may beat it.
    const beaten = await tx.$queryRaw<{ board: string }[]>`
      WITH run AS (
        UPDATE "RankedRun" SET "playerId" = ${accountId}
        WHERE "runId" = ANY(${runIds}) AND "playerId" = ${guestId} RETURNING *
      )
      SELECT DISTINCT board FROM run LEFT JOIN "Best" best USING ("playerId", board)
      WHERE best.score IS NULL OR run.score > best.score
        OR (run.score = best.score AND run."achievedAt" < best."achievedAt")`;
    const leaderboards = beaten.map(({ board }) => board);
    await refreshBests(tx, this.leaderboards, accountId, leaderboards);
  }

  async #drop(tx: Tx, runIds: string[]): Promise<void> {
    const names = Object.keys(this.modes).filter((name) => !this.modes[name]?.outlivesPlayer);
    await tx.$executeRaw`
      DELETE FROM "Match" WHERE setup->>'mode' = ANY(${names})
        AND id = ANY(ARRAY(SELECT "matchId" FROM "Run" WHERE id = ANY(${runIds})))`;
    await tx.$executeRaw`UPDATE "Run" SET "playerId" = NULL WHERE id = ANY(${runIds})`;
  }
}

/**
 * The planner's statistics still say that the player has all the rows that the steps took away, so it
 * would read whole tables to find the last few, for each foreign key too.
 */
const keepToIndexes = (tx: Tx) => tx.$executeRaw`
  SELECT set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true)`;

async function runIdsOf(tx: Tx, playerId: string): Promise<string[]> {
  const runs = await tx.run.findMany({ where: { playerId }, select: { id: true } });
  return runs.map(({ id }) => id);
}
