-- CreateEnum
CREATE TYPE "RacerKind" AS ENUM ('player', 'bot', 'ghost');

-- CreateEnum
CREATE TYPE "RelationKind" AS ENUM ('friend', 'block');

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT,
    "avatar" INTEGER NOT NULL,
    "passwordHash" TEXT,
    "recoveryHash" TEXT,
    "banned" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "friendsVersion" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Session" (
    "tokenHash" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "renewedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "Device" (
    "playerId" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Device_pkey" PRIMARY KEY ("playerId","tokenHash")
);

-- CreateTable
CREATE TABLE "Throttle" (
    "keyHash" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "resetsAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Throttle_pkey" PRIMARY KEY ("keyHash")
);

-- CreateTable
CREATE TABLE "Match" (
    "id" TEXT NOT NULL,
    "setup" JSONB NOT NULL,
    "rules" JSONB NOT NULL,
    "board" TEXT NOT NULL,
    "startsAt" TIMESTAMP(3) NOT NULL,
    "dueAt" TIMESTAMP(3),

    CONSTRAINT "Match_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Run" (
    "id" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "kind" "RacerKind" NOT NULL,
    "playerId" TEXT,
    "ghostOfId" TEXT,
    "pace" TEXT,
    "log" TEXT NOT NULL DEFAULT '',
    "head" INTEGER NOT NULL DEFAULT 0,
    "open" BOOLEAN NOT NULL DEFAULT true,
    "result" JSONB,
    "serial" BIGSERIAL NOT NULL,

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Progress" (
    "playerId" TEXT NOT NULL,
    "level" INTEGER NOT NULL,
    "stars" INTEGER NOT NULL DEFAULT 0,
    "bestScore" INTEGER,
    "bestTimeMs" INTEGER,
    "losses" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Progress_pkey" PRIMARY KEY ("playerId","level")
);

-- CreateTable
CREATE TABLE "BagItem" (
    "playerId" TEXT NOT NULL,
    "prop" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "BagItem_pkey" PRIMARY KEY ("playerId","prop")
);

-- CreateTable
CREATE TABLE "DailyBoard" (
    "day" TEXT NOT NULL,
    "rules" JSONB NOT NULL,
    "board" TEXT NOT NULL,

    CONSTRAINT "DailyBoard_pkey" PRIMARY KEY ("day")
);

-- CreateTable
CREATE TABLE "DailyTry" (
    "playerId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,

    CONSTRAINT "DailyTry_pkey" PRIMARY KEY ("playerId","day")
);

-- CreateTable
CREATE TABLE "RankedRun" (
    "runId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "achievedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "RankedRun_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "Best" (
    "playerId" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "listed" BOOLEAN NOT NULL,
    "score" INTEGER NOT NULL,
    "achievedAt" TIMESTAMP(3) NOT NULL,
    "runId" TEXT NOT NULL,

    CONSTRAINT "Best_pkey" PRIMARY KEY ("playerId","board")
);

-- CreateTable
CREATE TABLE "ScoreCount" (
    "board" TEXT NOT NULL,
    "tier" INTEGER NOT NULL,
    "bucket" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "ScoreCount_pkey" PRIMARY KEY ("board","tier","bucket")
);

-- CreateTable
CREATE TABLE "Room" (
    "code" TEXT NOT NULL,
    "state" JSONB NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,
    "activeAt" TIMESTAMP(3) NOT NULL,
    "tidyAt" TIMESTAMP(3) NOT NULL,
    "ownerId" TEXT,
    "inviteeId" TEXT,

    CONSTRAINT "Room_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "Ticket" (
    "playerId" TEXT NOT NULL,
    "rating" INTEGER NOT NULL,
    "joinedAt" TIMESTAMP(3) NOT NULL,
    "renewedAt" TIMESTAMP(3) NOT NULL,
    "roomCode" TEXT,

    CONSTRAINT "Ticket_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "Rating" (
    "playerId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "rivalId" TEXT NOT NULL,
    "mu" DOUBLE PRECISION NOT NULL,
    "sigma" DOUBLE PRECISION NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("playerId","number")
);

-- CreateTable
CREATE TABLE "Relation" (
    "fromId" TEXT NOT NULL,
    "toId" TEXT NOT NULL,
    "kind" "RelationKind" NOT NULL,

    CONSTRAINT "Relation_pkey" PRIMARY KEY ("fromId","toId")
);

-- CreateTable
CREATE TABLE "Node" (
    "id" TEXT NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Node_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Presence" (
    "id" TEXT NOT NULL,
    "nodeId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "roomCode" TEXT,

    CONSTRAINT "Presence_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Player_nameKey_key" ON "Player"("nameKey");

-- CreateIndex
CREATE INDEX "Session_playerId_idx" ON "Session"("playerId");

-- CreateIndex
CREATE INDEX "Session_renewedAt_idx" ON "Session"("renewedAt");

-- CreateIndex
CREATE INDEX "Match_dueAt_idx" ON "Match"("dueAt");

-- CreateIndex
CREATE INDEX "Run_playerId_open_serial_idx" ON "Run"("playerId", "open", "serial");

-- CreateIndex
CREATE INDEX "Run_ghostOfId_idx" ON "Run"("ghostOfId");

-- CreateIndex
CREATE UNIQUE INDEX "Run_matchId_seat_key" ON "Run"("matchId", "seat");

-- CreateIndex
CREATE UNIQUE INDEX "DailyTry_matchId_key" ON "DailyTry"("matchId");

-- CreateIndex
CREATE INDEX "RankedRun_playerId_board_score_idx" ON "RankedRun"("playerId", "board", "score");

-- CreateIndex
CREATE INDEX "Best_order_idx" ON "Best"("board", "listed", "score" DESC, "achievedAt", "playerId");

-- CreateIndex
CREATE INDEX "Room_tidyAt_idx" ON "Room"("tidyAt");

-- CreateIndex
CREATE INDEX "Room_ownerId_idx" ON "Room"("ownerId");

-- CreateIndex
CREATE INDEX "Room_inviteeId_idx" ON "Room"("inviteeId");

-- CreateIndex
CREATE INDEX "Relation_toId_idx" ON "Relation"("toId");

-- CreateIndex
CREATE INDEX "Presence_nodeId_idx" ON "Presence"("nodeId");

-- CreateIndex
CREATE INDEX "Presence_playerId_idx" ON "Presence"("playerId");

-- CreateIndex
CREATE INDEX "Presence_roomCode_idx" ON "Presence"("roomCode");

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Device" ADD CONSTRAINT "Device_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_ghostOfId_fkey" FOREIGN KEY ("ghostOfId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Progress" ADD CONSTRAINT "Progress_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BagItem" ADD CONSTRAINT "BagItem_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DailyTry" ADD CONSTRAINT "DailyTry_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DailyTry" ADD CONSTRAINT "DailyTry_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RankedRun" ADD CONSTRAINT "RankedRun_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RankedRun" ADD CONSTRAINT "RankedRun_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Best" ADD CONSTRAINT "Best_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ticket" ADD CONSTRAINT "Ticket_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Relation" ADD CONSTRAINT "Relation_fromId_fkey" FOREIGN KEY ("fromId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Relation" ADD CONSTRAINT "Relation_toId_fkey" FOREIGN KEY ("toId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Presence" ADD CONSTRAINT "Presence_nodeId_fkey" FOREIGN KEY ("nodeId") REFERENCES "Node"("id") ON DELETE CASCADE ON UPDATE CASCADE;
