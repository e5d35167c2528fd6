ALTER TABLE "Report" ADD COLUMN     "clubId" TEXT;

ALTER TABLE "Try" ADD COLUMN     "fairPoints" INTEGER,
ADD COLUMN     "par" DOUBLE PRECISION,
ADD COLUMN     "plainPoints" INTEGER;

CREATE TABLE "Club" (
    "id" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "formerCodes" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "name" TEXT NOT NULL,
    "emblem" TEXT NOT NULL,
    "fair" BOOLEAN NOT NULL,
    "ownerId" TEXT NOT NULL,
    "week" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "raceHref" TEXT,
    "racedAt" TIMESTAMP(3),

    CONSTRAINT "Club_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ClubMember" (
    "clubId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "joinedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ClubMember_pkey" PRIMARY KEY ("clubId","playerId")
);

CREATE TABLE "ClubBar" (
    "clubId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,

    CONSTRAINT "ClubBar_pkey" PRIMARY KEY ("clubId","playerId")
);

CREATE TABLE "ClubTitle" (
    "serial" SERIAL NOT NULL,
    "clubId" TEXT,
    "week" TEXT NOT NULL,
    "playerId" TEXT,
    "points" INTEGER NOT NULL,
    "fair" BOOLEAN NOT NULL,

    CONSTRAINT "ClubTitle_pkey" PRIMARY KEY ("serial")
);

CREATE UNIQUE INDEX "Club_code_key" ON "Club"("code");

CREATE INDEX "Club_ownerId_idx" ON "Club"("ownerId");

CREATE INDEX "Club_dueAt_idx" ON "Club"("dueAt");

CREATE INDEX "ClubMember_playerId_idx" ON "ClubMember"("playerId");

CREATE INDEX "ClubBar_playerId_idx" ON "ClubBar"("playerId");

CREATE INDEX "ClubTitle_playerId_idx" ON "ClubTitle"("playerId");

CREATE UNIQUE INDEX "ClubTitle_clubId_week_playerId_key" ON "ClubTitle"("clubId", "week", "playerId");

CREATE UNIQUE INDEX "Report_clubId_reporterId_key" ON "Report"("clubId", "reporterId");

ALTER TABLE "Club" ADD CONSTRAINT "Club_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Player"("id") ON DELETE NO ACTION ON UPDATE CASCADE;

ALTER TABLE "ClubMember" ADD CONSTRAINT "ClubMember_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "ClubMember" ADD CONSTRAINT "ClubMember_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "ClubBar" ADD CONSTRAINT "ClubBar_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "ClubBar" ADD CONSTRAINT "ClubBar_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "ClubTitle" ADD CONSTRAINT "ClubTitle_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "ClubTitle" ADD CONSTRAINT "ClubTitle_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Report" ADD CONSTRAINT "Report_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Daily tries from before clubs earn plain points, so that a member can bring this week's.
UPDATE "Try" t SET "plainPoints" = points, "fairPoints" = points
FROM (
  SELECT tried.serial, CASE WHEN outcome = 'cleared'
    THEN greatest(200, round(1000 - times[cardinality(times)] / 500.0)) ELSE 4 * cardinality(times) END AS points
  FROM "Try" tried JOIN "Run" USING ("matchId")
  WHERE mode = 'daily' AND outcome IS NOT NULL
    AND coalesce(unranked, '') NOT IN ('struck', 'pace', 'mistimed', 'held')
) AS scored WHERE t.serial = scored.serial;
