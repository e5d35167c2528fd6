-- CreateTable
CREATE TABLE "Expedition" (
    "id" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "relaxed" BOOLEAN NOT NULL,
    "depth" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "bankMs" INTEGER NOT NULL,
    "charms" TEXT[],
    "offer" TEXT[],
    "over" BOOLEAN NOT NULL,
    "matchId" TEXT,
    "runIds" TEXT[],
    "unranked" TEXT,
    "begunAt" TIMESTAMP(3) NOT NULL,
    "playedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Expedition_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Expedition_playerId_over_playedAt_idx" ON "Expedition"("playerId", "over", "playedAt");

-- AddForeignKey
ALTER TABLE "Expedition" ADD CONSTRAINT "Expedition_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
