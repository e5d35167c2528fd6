-- CreateEnum
CREATE TYPE "FlagState" AS ENUM ('queued', 'held', 'released', 'struck');

-- AlterTable
ALTER TABLE "Best" ADD COLUMN     "points" INTEGER;

-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "moderator" BOOLEAN NOT NULL DEFAULT false;

-- Enters the stored clears with no prop and no pause on the boards of times. Keys and indexes are
-- built afterwards, which is several times quicker than keeping them row by row.
ALTER TABLE "RankedRun" DROP CONSTRAINT "RankedRun_pkey",
  DROP CONSTRAINT "RankedRun_runId_fkey", DROP CONSTRAINT "RankedRun_playerId_fkey",
  ADD COLUMN "points" INTEGER, ADD COLUMN "restsOn" TEXT[] DEFAULT ARRAY[]::TEXT[];
ALTER TABLE "Best" DROP CONSTRAINT "Best_pkey", DROP CONSTRAINT "Best_playerId_fkey";
DROP INDEX "RankedRun_playerId_board_score_idx", "Best_order_idx";
SET LOCAL work_mem = '64MB';
SET LOCAL maintenance_work_mem = '256MB';

INSERT INTO "RankedRun" ("runId", "playerId", board, score, points, "achievedAt")
SELECT id, ranked."playerId", board || '-time', 3600000 - (result->'timeMs')::int, score, "achievedAt"
FROM "RankedRun" ranked JOIN "Run" ON id = "runId"
WHERE (result->'score'->'flawless')::int > 0;

INSERT INTO "Best" ("playerId", board, listed, score, points, "achievedAt", "runId")
SELECT DISTINCT ON ("playerId" COLLATE "C", board COLLATE "C")
  "playerId", board, "nameKey" IS NOT NULL AND NOT banned, score, points, "achievedAt", "runId"
FROM "RankedRun" JOIN "Player" ON id = "playerId"
WHERE points IS NOT NULL
ORDER BY "playerId" COLLATE "C", board COLLATE "C", score DESC, "achievedAt";

CREATE INDEX "RankedRun_playerId_board_score_idx" ON "RankedRun"("playerId", "board", "score");
CREATE INDEX "Best_order_idx" ON "Best"("board", "listed", "score" DESC, "achievedAt", "playerId");
ALTER TABLE "RankedRun" ADD CONSTRAINT "RankedRun_pkey" PRIMARY KEY ("runId", "board"),
  ADD CONSTRAINT "RankedRun_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE,
  ADD CONSTRAINT "RankedRun_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Best" ADD CONSTRAINT "Best_pkey" PRIMARY KEY ("playerId", "board"),
  ADD CONSTRAINT "Best_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- CreateTable
CREATE TABLE "SprintRun" (
    "runId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "serial" SERIAL NOT NULL,
    "week" TEXT NOT NULL,
    "earlier" TEXT[],
    "timeMs" INTEGER,
    "averageMs" INTEGER,

    CONSTRAINT "SprintRun_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "SprintWeek" (
    "week" TEXT NOT NULL,

    CONSTRAINT "SprintWeek_pkey" PRIMARY KEY ("week")
);

-- CreateTable
CREATE TABLE "Trophy" (
    "runId" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "place" INTEGER NOT NULL,

    CONSTRAINT "Trophy_pkey" PRIMARY KEY ("runId","board")
);

-- CreateTable
CREATE TABLE "Flag" (
    "runId" TEXT NOT NULL,
    "signals" TEXT[],
    "state" "FlagState" NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Flag_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "Report" (
    "serial" SERIAL NOT NULL,
    "reporterId" TEXT,
    "playerId" TEXT,
    "runId" TEXT,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("serial")
);

-- CreateTable
CREATE TABLE "Act" (
    "serial" SERIAL NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "byName" TEXT,
    "byId" TEXT,
    "kind" TEXT NOT NULL,
    "playerId" TEXT,
    "runId" TEXT,
    "note" TEXT,

    CONSTRAINT "Act_pkey" PRIMARY KEY ("serial")
);

-- CreateIndex
CREATE INDEX "SprintRun_playerId_serial_idx" ON "SprintRun"("playerId", "serial");

-- CreateIndex
CREATE INDEX "Flag_state_at_idx" ON "Flag"("state", "at");

-- CreateIndex
CREATE INDEX "Report_reporterId_idx" ON "Report"("reporterId");

-- CreateIndex
CREATE UNIQUE INDEX "Report_playerId_reporterId_key" ON "Report"("playerId", "reporterId");

-- CreateIndex
CREATE UNIQUE INDEX "Report_runId_reporterId_key" ON "Report"("runId", "reporterId");

-- CreateIndex
CREATE INDEX "Act_playerId_idx" ON "Act"("playerId");

-- AddForeignKey
ALTER TABLE "SprintRun" ADD CONSTRAINT "SprintRun_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SprintRun" ADD CONSTRAINT "SprintRun_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trophy" ADD CONSTRAINT "Trophy_runId_board_fkey" FOREIGN KEY ("runId", "board") REFERENCES "RankedRun"("runId", "board") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Flag" ADD CONSTRAINT "Flag_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Act" ADD CONSTRAINT "Act_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;
