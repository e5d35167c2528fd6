-- CreateTable
CREATE TABLE "BoardAhead" (
    "id" TEXT NOT NULL,
    "month" TEXT NOT NULL,
    "level" INTEGER NOT NULL,
    "upright" BOOLEAN NOT NULL,
    "number" INTEGER NOT NULL,
    "shifts" TEXT[],
    "timeLimitMs" INTEGER NOT NULL,
    "board" TEXT NOT NULL,

    CONSTRAINT "BoardAhead_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "BoardAhead_month_level_upright_number_key" ON "BoardAhead"("month", "level", "upright", "number");
