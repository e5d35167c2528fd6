// Trophies are stored once a week is over, so that nobody who signs up later takes one away.
import type { Profile } from '@raiders/protocol';
import { tell } from '../accounts/inbox.ts';
import type { Context } from '../context.ts';
import type { Queries } from '../db/transaction.ts';
import { Prisma } from '../generated/client.ts';
import { COUNTS, flipTime } from '../leaderboards/bests.ts';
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
export function awardTrophies({ db, clock, feeds }: Context): Promise<void> {
  return db.transaction(async (tx) => {
    const over = await tx.$queryRaw<{ week: string }[]>`
      DELETE FROM "SprintWeek" WHERE week < ${weekOf(clock.now() - LAST_RUN_MS)} RETURNING week`;
    for (const { week } of over) {
      const board = weekLeaderboard(week);
      const top = await readPage(tx, board, null, ROWS_READ);
      const data = top.flatMap(({ rank: place, runId }) =>
        runId && place <= PLACES ? [{ runId, board, place }] : [],
      );
      await tx.trophy.createMany({ data, skipDuplicates: true });
      const news = { kind: 'trophy', subject: week, at: new Date(clock.now()) } as const;
      const winners = top.filter(({ rank }) => rank <= PLACES);
      await tell(
        tx,
        winners.map(({ player }) => ({ ...news, playerId: player.id })),
        feeds,
      );
    }
  });
}

/** In SQL: a player's trophies. One is lost if a run of its average is struck. */
export const trophiesOf = (playerId: Prisma.Sql | string): Prisma.Sql => Prisma.sql`
  "Trophy" JOIN "RankedRun" ranked USING ("runId", board) WHERE "playerId" = ${playerId} AND ${COUNTS}`;

export async function readTrophies(db: Queries, playerId: string): Promise<Profile['trophies']> {
  const trophies = await db.$queryRaw<{ board: string; place: number; score: number }[]>`
    SELECT board, place, score FROM ${trophiesOf(playerId)} ORDER BY board DESC`;
  return trophies.map(({ board, place, score }) => ({
    week: board.slice(PREFIX.length),
    place,
    timeMs: flipTime(score),
  }));
}
