-- AlterTable
ALTER TABLE "Rating" ALTER COLUMN "rivalId" DROP NOT NULL;

-- CreateTable
CREATE TABLE "Recording" (
    "runId" TEXT NOT NULL,
    "heatId" TEXT NOT NULL,
    "closesAt" TIMESTAMP(3) NOT NULL,
    "strength" INTEGER NOT NULL,
    "times" INTEGER[],
    "recordedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Recording_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "Pairing" (
    "matchId" TEXT NOT NULL,
    "runId" TEXT,
    "recordedAt" TIMESTAMP(3),
    "strength" INTEGER NOT NULL,
    "times" INTEGER[],
    "rated" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Pairing_pkey" PRIMARY KEY ("matchId")
);

-- CreateIndex
CREATE INDEX "Recording_strength_idx" ON "Recording"("strength");

-- CreateIndex
CREATE INDEX "Recording_closesAt_idx" ON "Recording"("closesAt");

-- CreateIndex
CREATE INDEX "Pairing_runId_idx" ON "Pairing"("runId");

-- AddForeignKey
ALTER TABLE "Recording" ADD CONSTRAINT "Recording_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pairing" ADD CONSTRAINT "Pairing_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pairing" ADD CONSTRAINT "Pairing_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE SET NULL ON UPDATE CASCADE;
