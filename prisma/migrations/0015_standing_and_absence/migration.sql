CREATE TABLE "Uptime" (
    "id" INTEGER NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL,
    "absentFrom" TIMESTAMP(3),
    "absentTo" TIMESTAMP(3),

    CONSTRAINT "Uptime_pkey" PRIMARY KEY ("id")
);

-- The upgrade itself is an absence. A node that stopped cleanly left no heartbeat, so the last
-- moment at which it is known to have run stands in for one.
INSERT INTO "Uptime" (id, "seenAt")
SELECT 1, least(at, timezone('UTC', now())) FROM (
  SELECT greatest((SELECT max("seenAt") FROM "Node"), (
    SELECT max("startsAt" + coalesce(substring(log FROM '(\d+) [^\n]*\n$')::bigint, 0) * interval '1 ms')
    FROM "Match" m JOIN "Run" ON "matchId" = m.id WHERE "dueAt" IS NOT NULL AND kind = 'player')) AS at
) AS last WHERE at IS NOT NULL;

ALTER TABLE "DailyTry" ADD COLUMN "practisedAt" TIMESTAMP(3);
ALTER TABLE "PartyMember" ADD COLUMN "vacant" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Report" ADD COLUMN "nickname" TEXT;
ALTER TABLE "Act" ADD COLUMN "told" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "FormerName" (
    "nameKey" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,

    CONSTRAINT "FormerName_pkey" PRIMARY KEY ("nameKey")
);
CREATE INDEX "FormerName_playerId_idx" ON "FormerName"("playerId");
ALTER TABLE "FormerName" ADD CONSTRAINT "FormerName_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The log notes a renaming as the two names with an arrow between, given here as bytes.
INSERT INTO "FormerName"
SELECT lower(old), old, "playerId"
FROM "Act" JOIN "Player" ON id = "playerId", split_part(note, E' \xE2\x86\x92 ', 1) AS old
WHERE kind = 'rename' AND note IS NOT NULL AND "nameKey" IS NOT NULL
  AND NOT EXISTS (SELECT FROM "Player" WHERE "nameKey" = lower(old))
ORDER BY serial DESC
ON CONFLICT DO NOTHING;

-- Whether a run ranks was kept in its result, its flag and its own column. Now it is one column.
ALTER TABLE "Run" RENAME COLUMN "offBoards" TO "unranked";

UPDATE "Run" SET
  unranked = CASE
    WHEN result->'reward'->'held' IS NOT NULL THEN coalesce(unranked, 'held')
    ELSE coalesce(result->'reward'->>'unranked', unranked) END,
  result = jsonb_set(result, '{reward}', (result->'reward') - ARRAY['unranked', 'offBoards', 'held'])
WHERE jsonb_exists_any(result->'reward', ARRAY['unranked', 'offBoards', 'held']);

-- Three kinds of stored time were never played.
CREATE TEMPORARY TABLE misjudged AS
SELECT id, "playerId", reason FROM "Run", LATERAL (SELECT (result->'timeMs')::bigint / nullif((result->'links')::int, 0) AS "msPerLink") AS pace,
  LATERAL (SELECT CASE
    -- A late log was never checked for its pace.
    WHEN unranked = 'late' AND "msPerLink" < 250 THEN 'pace'
    -- A whole board arrived at once, timed to pass the check for pace.
    WHEN "msPerLink" BETWEEN 250 AND 499 AND result->>'outcome' = 'cleared' AND log !~ '(^|\n)\d+ link'
      AND (result->'timeMs')::bigint - substring(log FROM '\d+')::bigint < 1000 THEN 'pace'
    -- A resume that arrived late was moved forward, which took the play after it off the clock.
    WHEN log ~ '~\d+ resume\n(~\d+ link[^\n]*\n){3}' THEN 'mistimed'
  END AS reason) AS verdict
WHERE kind = 'player' AND NOT open AND (unranked = 'late' OR log LIKE '%~%') AND reason IS NOT NULL;

UPDATE "Run" SET unranked = reason FROM misjudged WHERE "Run".id = misjudged.id AND unranked IS DISTINCT FROM 'pace';
UPDATE "Run" SET unranked = 'struck' FROM "Flag" WHERE id = "runId" AND state = 'struck';

ALTER TABLE "Flag" ADD COLUMN "open" BOOLEAN NOT NULL DEFAULT true;
UPDATE "Flag" SET open = false WHERE state IN ('released', 'struck');
ALTER TABLE "Flag" DROP COLUMN "state";
DROP TYPE "FlagState";
CREATE INDEX "Flag_open_at_idx" ON "Flag"("open", "at");

ALTER TABLE "RankedRun" ADD COLUMN "worst" TEXT[] DEFAULT ARRAY[]::TEXT[];
UPDATE "RankedRun" ranked SET worst = ARRAY(
  SELECT "runId" FROM "SprintRun" WHERE "runId" = ANY(ranked."restsOn" || ranked."runId") AND "timeMs" IS NULL)
WHERE board LIKE 'sprint%';
ALTER TABLE "SprintRun" DROP COLUMN "averageMs";

-- An expedition's standing is now read from its boards, so it lists all of them.
UPDATE "Expedition" SET "runIds" = boards.ids FROM (
  SELECT setup->>'expedition' AS id, array_agg(r.id ORDER BY serial) AS ids
  FROM "Match" m JOIN "Run" r ON "matchId" = m.id
  WHERE setup->>'mode' = 'expedition' AND result->>'outcome' <> 'unfinished' GROUP BY 1
) AS boards WHERE "Expedition".id = boards.id;
ALTER TABLE "Expedition" DROP COLUMN "unranked";

-- The leaderboards of the players who have a misjudged run are worked out again.
CREATE TEMPORARY TABLE affected AS SELECT DISTINCT "playerId" FROM misjudged;
DELETE FROM "Best" WHERE "playerId" IN (SELECT * FROM affected) AND board <> 'rating';
INSERT INTO "Best" ("playerId", board, listed, score, points, "achievedAt", "runId")
SELECT DISTINCT ON ("playerId", board)
  "playerId", board, "nameKey" IS NOT NULL AND NOT banned, score, points, "achievedAt", "runId"
FROM "RankedRun" ranked JOIN "Player" ON id = "playerId"
WHERE "playerId" IN (SELECT * FROM affected) AND NOT EXISTS (
  SELECT FROM "Run" WHERE id = ANY(ranked."restsOn" || ranked."runId") AND id <> ALL(ranked.worst) AND unranked IS NOT NULL)
ORDER BY "playerId", board, score DESC, "achievedAt";
INSERT INTO "Best" ("playerId", board, listed, score, "achievedAt", "runId")
SELECT "playerId", 'campaign', bool_and(listed), sum(score), max("achievedAt"), (array_agg("runId" ORDER BY "achievedAt" DESC))[1]
FROM "Best" WHERE "playerId" IN (SELECT * FROM affected) AND board ~ '^level-\d+$' GROUP BY 1;

-- So are the bests of a level that has a discredited clear. Where only the time was in doubt, the
-- best score stays.
UPDATE "Progress" p SET "bestScore" = bests.score, "bestTimeMs" = bests."timeMs" FROM (
  SELECT "playerId", (setup->'level')::int AS level,
    max((result->'score'->'total')::int) FILTER (WHERE coalesce(unranked, '') NOT IN ('struck', 'held')) AS score,
    min(least((result->'timeMs')::bigint, 2147483647)) FILTER (WHERE coalesce(unranked, '') NOT IN ('struck', 'held', 'pace', 'mistimed')) AS "timeMs"
  FROM "Run" JOIN "Match" m ON m.id = "matchId"
  WHERE "playerId" IN (SELECT "playerId" FROM "Run" WHERE unranked IN ('struck', 'held', 'pace', 'mistimed'))
    AND setup->>'mode' = 'campaign' AND result->>'outcome' = 'cleared'
  GROUP BY 1, 2 HAVING bool_or(unranked IN ('struck', 'held', 'pace', 'mistimed'))
) AS bests WHERE (p."playerId", p.level) = (bests."playerId", bests.level);

DROP TABLE misjudged, affected;
