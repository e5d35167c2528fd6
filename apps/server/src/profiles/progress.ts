// How a player plays, worked out from their own runs of every mode.
import type { MyProgress } from '@raiders/protocol';
import type { Sql } from '../db/sql.ts';
import { Prisma } from '../generated/client.ts';
import type { Leaderboards } from '../leaderboards/bests.ts';
import { countListed, rankOf } from '../leaderboards/ranks.ts';
import { WEEK_MS, weekOf } from '../ops/time.ts';
import { readKinds } from './links.ts';

const WEEKS = 12;

/** The Mondays of the weeks that are drawn, oldest first. */
export const latestWeeks = (now: number): string[] =>
  Array.from({ length: WEEKS }, (_, week) => weekOf(now - (WEEKS - 1 - week) * WEEK_MS));

export async function readProgress(
  db: Sql,
  leaderboards: readonly Leaderboards[],
  playerId: string,
  mondays: readonly string[],
): Promise<MyProgress> {
  const pace = await db.$queryRaw<MyProgress['pace']>(Prisma.sql`
    SELECT to_char(monday, 'YYYY-MM-DD') AS week, value
    FROM unnest(${mondays}::timestamp[]) AS monday,
      LATERAL (
        SELECT 60000 * sum(links)::float / sum("timeMs") AS value FROM "Played"
        WHERE "playerId" = ${playerId} AND at >= monday AND at < monday + '1 week' AND NOT relaxed AND "timeMs" > 0
      ) AS pace
    WHERE value IS NOT NULL ORDER BY monday`);
  const [best] = await db.$queryRaw<{ pace: number | null }[]>(Prisma.sql`
    SELECT max(pace) AS pace FROM "Played" WHERE "playerId" = ${playerId} AND pace > 0`);
  return {
    pace,
    sprints: [],
    bestPace: best?.pace ?? null,
    bestSprintMs: null,
    bestRunMs: null,
    bestDaily: null,
    standings: await readStandings(db, leaderboards, playerId),
    kinds: await readKinds(db, playerId),
  };
}

async function readStandings(db: Sql, leaderboards: readonly Leaderboards[], playerId: string) {
  const boards = leaderboards.flatMap(({ main }) => main ?? []);
  const bests = await db.$queryRaw<{ board: string; score: number; listed: boolean }[]>(Prisma.sql`
    SELECT board, score, listed FROM "Best" WHERE "playerId" = ${playerId} AND board = ANY(${boards})
    ORDER BY board DESC`);
  return Promise.all(
    bests.map(async ({ board, score, listed }) => ({
      board,
      rank: await rankOf(db, board, score),
      total: (await countListed(db, board)) + Number(!listed),
    })),
  );
}
