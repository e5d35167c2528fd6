-- AlterTable
ALTER TABLE "News" ADD COLUMN     "unreadOn" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "newUntil" TIMESTAMP(3),
ADD COLUMN     "userAgent" TEXT NOT NULL DEFAULT '';

-- CreateTable
CREATE TABLE "Handover" (
    "codeHash" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Handover_pkey" PRIMARY KEY ("codeHash")
);

-- CreateTable
CREATE TABLE "PasswordRequest" (
    "playerId" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PasswordRequest_pkey" PRIMARY KEY ("playerId")
);

-- CreateIndex
CREATE INDEX "Handover_tokenHash_idx" ON "Handover"("tokenHash");

-- CreateIndex
CREATE UNIQUE INDEX "PasswordRequest_tokenHash_key" ON "PasswordRequest"("tokenHash");

-- AddForeignKey
ALTER TABLE "Handover" ADD CONSTRAINT "Handover_tokenHash_fkey" FOREIGN KEY ("tokenHash") REFERENCES "Session"("tokenHash") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PasswordRequest" ADD CONSTRAINT "PasswordRequest_tokenHash_fkey" FOREIGN KEY ("tokenHash") REFERENCES "Session"("tokenHash") ON DELETE CASCADE ON UPDATE CASCADE;
