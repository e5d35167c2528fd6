// Trophies are stored once a week is over, so that nobody who signs up later takes one away.
import type { Profile } from '@raiders/protocol';
import type { Context } from '../context.ts';
import type { Queries } from '../db/transaction.ts';
import { flipTime } from '../leaderboards/bests.ts';
import { readPage } from '../leaderboards/ranks.ts';
import { weekOf } from '../ops/time.ts';

const PLACES = 3;
/** Leaves room for ties, which share a place. */
const ROWS_READ = 20;
/** A run counts for the week that it began in, and this is longer than any run. */
const LAST_RUN_MS = 5 * 60_000;

const PREFIX = 'sprint-';
export const weekLeaderboard = (week: string): string => PREFIX + week;

/** Any node may call this at any time. The one that deletes a week's row awards its trophies. */
export function awardTrophies({ db, clock }: Context): Promise<void> {
  return db.transaction(async (tx) => {
    const over = await tx.$queryRaw<{ week: string }[]>`
      DELETE FROM "SprintWeek" WHERE week < ${weekOf(clock.now() - LAST_RUN_MS)} RETURNING week`;
    for (const board of over.map(({ week }) => weekLeaderboard(week))) {
      const top = await readPage(tx, board, null, ROWS_READ);
      const data = top.flatMap(({ rank: place, runId }) =>
        runId && place <= PLACES ? [{ runId, board, place }] : [],
      );
      await tx.trophy.createMany({ data, skipDuplicates: true });
    }
  });
}

export async function readTrophies(db: Queries, playerId: string): Promise<Profile['trophies']> {
  const trophies = await db.trophy.findMany({
    where: { ranked: { playerId } },
    include: { ranked: true },
    orderBy: { board: 'desc' },
  });
  return trophies.map(({ board, place, ranked }) => ({
    week: board.slice(PREFIX.length),
    place,
    timeMs: flipTime(ranked.score),
  }));
}
