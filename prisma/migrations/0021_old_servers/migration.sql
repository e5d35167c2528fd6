-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "idleSince" TIMESTAMP(3) DEFAULT '1970-01-01 00:00:00 +00:00';

-- AlterTable
ALTER TABLE "Report" ADD COLUMN     "tally" INTEGER;

-- CreateTable
CREATE TABLE "Played" (
    "runId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "matchId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "setup" JSONB NOT NULL,
    "team" INTEGER,
    "relaxed" BOOLEAN NOT NULL,
    "battle" BOOLEAN NOT NULL,
    "cleared" BOOLEAN NOT NULL,
    "first" BOOLEAN NOT NULL,
    "won" BOOLEAN NOT NULL,
    "flawless" BOOLEAN NOT NULL,
    "combo" INTEGER NOT NULL,
    "links" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "edition" INTEGER NOT NULL,
    "timeMs" INTEGER NOT NULL,
    "pace" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Played_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "Meeting" (
    "contestId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "rivalId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "lead" INTEGER NOT NULL,
    "isDuel" BOOLEAN NOT NULL,
    "matchId" TEXT,
    "timeMs" INTEGER,
    "rivalMs" INTEGER,

    CONSTRAINT "Meeting_pkey" PRIMARY KEY ("contestId","playerId","rivalId")
);

-- CreateIndex
CREATE INDEX "Played_playerId_at_relaxed_links_timeMs_idx" ON "Played"("playerId", "at", "relaxed", "links", "timeMs");

-- CreateIndex
CREATE INDEX "Meeting_playerId_rivalId_at_lead_idx" ON "Meeting"("playerId", "rivalId", "at", "lead");

-- CreateIndex
CREATE INDEX "Expedition_playerId_depth_score_idx" ON "Expedition"("playerId", "depth", "score");

-- CreateIndex
CREATE INDEX "Player_idleSince_idx" ON "Player"("idleSince");

-- CreateIndex
CREATE INDEX "RankedRun_playerId_board_achievedAt_score_idx" ON "RankedRun"("playerId", "board", "achievedAt", "score");

-- CreateIndex
CREATE INDEX "Report_tally_serial_idx" ON "Report"("tally" DESC, "serial");

-- CreateIndex
CREATE INDEX "SprintRun_playerId_timeMs_serial_idx" ON "SprintRun"("playerId", "timeMs", "serial");

-- CreateIndex
CREATE INDEX "Try_playerId_startedAt_idx" ON "Try"("playerId", "startedAt");

-- AddForeignKey
ALTER TABLE "Played" ADD CONSTRAINT "Played_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- What the Prisma schema cannot say.

CREATE INDEX "Played_pace_idx" ON "Played" ("playerId", pace) WHERE pace > 0;
CREATE INDEX "Run_held_idx" ON "Run" (id) WHERE unranked = 'held';
CREATE INDEX "Report_doubted_idx" ON "Report" (serial) WHERE doubted IS NOT NULL;
CREATE INDEX "Player_guest_name_idx" ON "Player" (lower(name)) WHERE "nameKey" IS NULL;

CREATE VIEW "PlayedNow" AS
SELECT r.id AS "runId", "playerId", "startsAt" AS at, "matchId", setup->>'mode' AS mode, setup, team, relaxed,
  rules->'attacks' IS NOT NULL AS battle,
  (result->>'outcome' = 'cleared') IS TRUE AS cleared,
  (result->'place' = '1') IS TRUE AS first,
  (result->'reward'->'won' = 'true') IS TRUE AS won,
  (result->'score'->'flawless' > '0') IS TRUE AS flawless,
  coalesce((result->'score'->'combo')::int, 0) AS combo,
  links,
  (result->'score'->'total')::int AS score,
  coalesce((rules->'edition')::int, 1) AS edition,
  least(ms, 2147483647)::int AS "timeMs",
  CASE WHEN NOT relaxed AND links >= 20 AND ms > 0 THEN 60000 * links / ms::float ELSE 0 END AS pace
FROM "Run" r JOIN "Match" m ON m.id = "matchId",
  LATERAL (SELECT (rules->'relaxed' = 'true') IS TRUE, (result->'links')::int, (result->'timeMs')::bigint) AS facts (relaxed, links, ms)
WHERE NOT open AND "playerId" IS NOT NULL AND result->'links' > '0'
  AND coalesce(unranked, '') NOT IN ('struck', 'pace', 'mistimed', 'held');

CREATE VIEW "PlacedNow" AS
SELECT "matchId" AS "contestId", false AS "isDuel", "playerId", "matchId", (result->>'place')::int AS place,
  (SELECT "startsAt" FROM "Match" WHERE id = "matchId") AS at,
  CASE WHEN result->>'outcome' = 'cleared' THEN (coalesce(result->'counted', result)->'timeMs')::int END AS "timeMs"
FROM "Run" WHERE NOT open AND unranked IS DISTINCT FROM 'struck' AND result->>'place' IS NOT NULL
UNION ALL
SELECT "heatId", true, "playerId", "matchId", place, coalesce("endedAt", "startedAt"),
  CASE WHEN outcome = 'cleared' THEN times[cardinality(times)] END
FROM "Try" WHERE mode = 'duel' AND place IS NOT NULL;

CREATE VIEW "MeetingNow" AS
SELECT "contestId", mine."playerId", theirs."playerId" AS "rivalId", greatest(mine.at, theirs.at) AS at,
  sign(theirs.place - mine.place)::int AS lead, mine."isDuel", mine."matchId", mine."timeMs", theirs."timeMs" AS "rivalMs"
FROM "PlacedNow" mine JOIN "PlacedNow" theirs USING ("contestId")
WHERE mine."playerId" <> theirs."playerId";

INSERT INTO "Played" SELECT * FROM "PlayedNow";
INSERT INTO "Meeting" SELECT * FROM "MeetingNow" ON CONFLICT DO NOTHING;

-- These functions keep their plans, and one that was made on a small table would go on scanning it.
CREATE FUNCTION refresh_meetings(contest text, players text[]) RETURNS void
LANGUAGE plpgsql SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  DELETE FROM "Meeting" WHERE "contestId" = contest AND ARRAY["playerId", "rivalId"] && players;
  INSERT INTO "Meeting" SELECT * FROM "MeetingNow"
  WHERE "contestId" = contest AND ARRAY["playerId", "rivalId"] && players ON CONFLICT DO NOTHING;
END $$;

CREATE FUNCTION note_run() RETURNS trigger
LANGUAGE plpgsql SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  match text := coalesce(NEW."matchId", OLD."matchId");
BEGIN
  IF coalesce(OLD.open, true) AND coalesce(NEW.open, true) THEN RETURN NULL; END IF;
  IF TG_OP = 'UPDATE' AND NOT OLD.open THEN DELETE FROM "Played" WHERE "runId" = OLD.id; END IF;
  IF NOT NEW.open THEN INSERT INTO "Played" SELECT * FROM "PlayedNow" WHERE "runId" = NEW.id ON CONFLICT DO NOTHING; END IF;
  IF coalesce(NEW.result->>'place', OLD.result->>'place') IS NULL THEN RETURN NULL; END IF;
  IF OLD.open THEN
    -- One statement settles all of a match's seats, so the first can speak for them.
    IF NEW.seat = 0 THEN INSERT INTO "Meeting" SELECT * FROM "MeetingNow" WHERE "contestId" = match ON CONFLICT DO NOTHING; END IF;
  ELSE
    -- Two seats of one match may change at once, and each must see the other's change.
    PERFORM FROM "Match" WHERE id = match FOR NO KEY UPDATE;
    PERFORM refresh_meetings(match, ARRAY[OLD."playerId", NEW."playerId"]);
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER note_run AFTER INSERT OR DELETE OR UPDATE OF open, result, unranked, "playerId" ON "Run"
  FOR EACH ROW EXECUTE FUNCTION note_run();

CREATE FUNCTION note_try() RETURNS trigger
LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
  heat text := coalesce(NEW."heatId", OLD."heatId");
BEGIN
  IF coalesce(NEW.place, OLD.place) IS NULL THEN RETURN NULL; END IF;
  PERFORM FROM "Heat" WHERE id = heat FOR NO KEY UPDATE;
  PERFORM refresh_meetings(heat, ARRAY[OLD."playerId", NEW."playerId"]);
  RETURN NULL;
END $$;

-- A try that only moves down the table meets the others as before. These wait for the commit, by when
-- the places have followed the times.
CREATE CONSTRAINT TRIGGER note_try AFTER INSERT OR DELETE ON "Try" INITIALLY DEFERRED
  FOR EACH ROW EXECUTE FUNCTION note_try();
CREATE CONSTRAINT TRIGGER note_changed_try AFTER UPDATE ON "Try" INITIALLY DEFERRED FOR EACH ROW
  WHEN ((OLD.place IS NULL, OLD."playerId", OLD."matchId", OLD.outcome, OLD.times, OLD."endedAt")
    IS DISTINCT FROM (NEW.place IS NULL, NEW."playerId", NEW."matchId", NEW.outcome, NEW.times, NEW."endedAt"))
  EXECUTE FUNCTION note_try();

UPDATE "Report" SET tally = subject.reports FROM (
  SELECT min(serial) AS first, count(*) AS reports FROM "Report" WHERE doubted IS NULL GROUP BY "playerId", "runId", "clubId"
) AS subject WHERE serial = subject.first;

-- A subject's reports are only ever deleted together.
CREATE FUNCTION tally_reports() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  UPDATE "Report" SET tally = subject.reports FROM (
    SELECT min(serial) AS first, count(*) AS reports FROM "Report"
    WHERE doubted IS NULL AND ("playerId" = NEW."playerId" OR "runId" = NEW."runId" OR "clubId" = NEW."clubId")
  ) AS subject WHERE serial = subject.first;
  RETURN NULL;
END $$;

CREATE TRIGGER tally_reports AFTER INSERT ON "Report"
  FOR EACH ROW WHEN (NEW.doubted IS NULL) EXECUTE FUNCTION tally_reports();
