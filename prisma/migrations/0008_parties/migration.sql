-- CreateTable
CREATE TABLE "Party" (
    "code" TEXT NOT NULL,
    "hostId" TEXT,
    "state" JSONB NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Party_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "PartyMember" (
    "code" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "playerId" TEXT,
    "nickname" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "avatar" INTEGER NOT NULL,
    "removed" BOOLEAN NOT NULL DEFAULT false,
    "points" INTEGER NOT NULL DEFAULT 0,
    "gained" INTEGER NOT NULL DEFAULT 0,
    "wins" JSONB NOT NULL DEFAULT '[]',
    "matchId" TEXT,
    "linkTimes" JSONB,
    "serial" BIGSERIAL NOT NULL,

    CONSTRAINT "PartyMember_pkey" PRIMARY KEY ("code","id")
);

-- CreateIndex
CREATE INDEX "Party_dueAt_idx" ON "Party"("dueAt");

-- CreateIndex
CREATE INDEX "Party_hostId_idx" ON "Party"("hostId");

-- CreateIndex
CREATE INDEX "PartyMember_matchId_idx" ON "PartyMember"("matchId");

-- CreateIndex
CREATE UNIQUE INDEX "PartyMember_playerId_code_key" ON "PartyMember"("playerId", "code");

-- AddForeignKey
ALTER TABLE "Party" ADD CONSTRAINT "Party_hostId_fkey" FOREIGN KEY ("hostId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PartyMember" ADD CONSTRAINT "PartyMember_code_fkey" FOREIGN KEY ("code") REFERENCES "Party"("code") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PartyMember" ADD CONSTRAINT "PartyMember_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
