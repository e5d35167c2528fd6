-- AlterTable
ALTER TABLE "Run" ADD COLUMN "offBoards" TEXT;
