// How a player plays, worked out from their own runs of every mode.
import type { MyProgress } from '@raiders/protocol';
import type { Database } from '../db/database.ts';
import { Prisma } from '../generated/client.ts';
import type { Leaderboards } from '../leaderboards/bests.ts';
import { countListed, rankOf } from '../leaderboards/ranks.ts';
import { IS_CREDIBLE } from '../matches/standing.ts';
import { WEEK_MS, weekOf } from '../ops/time.ts';
import { readKinds } from './links.ts';

const WEEKS = 12;
/** A shorter run is too easy to set a record pace in. */
const RECORD_LINKS = 20;

export const firstWeek = (now: number): string => weekOf(now - (WEEKS - 1) * WEEK_MS);

export async function readProgress(
  db: Database,
  leaderboards: readonly Leaderboards[],
  playerId: string,
  since: string,
): Promise<MyProgress> {
  // A relaxed run has no clock to play against.
  const timed = Prisma.sql`(
    SELECT "startsAt", (result->'links')::int AS links, (result->'timeMs')::float AS ms
    FROM "Run" JOIN "Match" ON "Match".id = "matchId"
    WHERE "playerId" = ${playerId} AND NOT open AND rules->'relaxed' = 'false'
      AND result->'links' > '0' AND result->'timeMs' > '0'
      AND ${IS_CREDIBLE}) AS timed`;
  const pace = await db.sql.$queryRaw<MyProgress['pace']>(Prisma.sql`
    SELECT to_char(date_trunc('week', "startsAt"), 'YYYY-MM-DD') AS week,
      60000 * sum(links) / sum(ms) AS value
    FROM ${timed} WHERE "startsAt" >= ${new Date(since)} GROUP BY 1 ORDER BY 1`);
  const [best] = await db.sql.$queryRaw<{ pace: number | null }[]>(Prisma.sql`
    SELECT max(60000 * links / ms) AS pace FROM ${timed} WHERE links >= ${RECORD_LINKS}`);
  return {
    pace,
    sprints: [],
    bestPace: best?.pace ?? null,
    bestSprintMs: null,
    bestRunMs: null,
    bestDaily: null,
    standings: await readStandings(db, leaderboards, playerId),
    kinds: await readKinds(db.prisma, playerId),
  };
}

async function readStandings(
  { prisma, sql }: Database,
  leaderboards: readonly Leaderboards[],
  playerId: string,
) {
  const bests = await prisma.best.findMany({
    where: { playerId, board: { in: leaderboards.flatMap(({ main }) => main ?? []) } },
    orderBy: { board: 'desc' },
  });
  return Promise.all(
    bests.map(async ({ board, score, listed }) => ({
      board,
      rank: await rankOf(sql, board, score),
      total: (await countListed(sql, board)) + Number(!listed),
    })),
  );
}
