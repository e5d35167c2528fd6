-- DropIndex
DROP INDEX "BoardAhead_month_level_upright_number_key";

-- A device may still hand in a game on a board of either shape, so both kinds are kept.
UPDATE "BoardAhead" SET number = -1 - number WHERE upright;

-- AlterTable
ALTER TABLE "BoardAhead" DROP COLUMN "upright",
ADD COLUMN     "edition" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "goal" JSONB,
ADD COLUMN     "relics" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "Progress" ADD COLUMN     "crown" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "editionTimes" JSONB NOT NULL DEFAULT '{}';

UPDATE "Progress" SET "editionTimes" = jsonb_build_object('1', "bestTimeMs") WHERE "bestTimeMs" IS NOT NULL;

-- CreateIndex
CREATE UNIQUE INDEX "BoardAhead_month_level_edition_number_key" ON "BoardAhead"("month", "level", "edition", "number");
