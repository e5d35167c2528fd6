import type { Database } from '@raiders/server/db/database';

/** Gives a run's player a long history: that many copies of it, each with its match and ranks. */
export async function copyRun({ pool }: Database, runId: string, copies: number): Promise<void> {
  await pool.query(
    `WITH original AS (SELECT * FROM "Run" WHERE id = $1), copy AS (SELECT '-' || generate_series(1, $2) AS n),
     matches AS (
       INSERT INTO "Match" (id, setup, rules, board, "startsAt")
       SELECT m.id || n, setup, rules, board, "startsAt" FROM original JOIN "Match" m ON m.id = "matchId", copy
     ), runs AS (
       INSERT INTO "Run" (id, "matchId", seat, kind, "playerId", log, head, open, result)
       SELECT id || n, "matchId" || n, seat, kind, "playerId", log, head, open, result FROM original, copy
     )
     INSERT INTO "RankedRun" ("runId", "playerId", board, score, points, "achievedAt")
     SELECT "runId" || n, "playerId", board, score, points, "achievedAt" FROM "RankedRun", copy WHERE "runId" = $1`,
    [runId, copies],
  );
}
