-- AlterTable
ALTER TABLE "Player" ADD COLUMN "nicknamed" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Room" ADD COLUMN "listedAt" TIMESTAMP(3);

-- CreateIndex
CREATE INDEX "Room_listedAt_idx" ON "Room"("listedAt");
