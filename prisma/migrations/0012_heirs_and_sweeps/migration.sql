ALTER TABLE "Player" ADD COLUMN "heirId" TEXT;
CREATE INDEX "Player_heirId_idx" ON "Player"("heirId");
ALTER TABLE "Player" ADD CONSTRAINT "Player_heirId_fkey" FOREIGN KEY ("heirId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Report" ADD COLUMN "doubted" TEXT;

ALTER TABLE "Match" ADD COLUMN "emptyAt" TIMESTAMP(3);
UPDATE "Match" SET "emptyAt" = "startsAt" FROM "Run"
WHERE "matchId" = "Match".id AND setup->>'mode' = 'campaign' AND NOT open AND log NOT LIKE '% link %';
CREATE INDEX "Match_emptyAt_idx" ON "Match"("emptyAt");

-- A note holds a player's names, so it goes with them, however they are deleted.
CREATE FUNCTION forget_note() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.note := NULL;
  RETURN NEW;
END $$;
CREATE TRIGGER forget_note BEFORE UPDATE OF "playerId" ON "Act"
FOR EACH ROW WHEN (NEW."playerId" IS NULL) EXECUTE FUNCTION forget_note();

UPDATE "Act" SET note = NULL WHERE "playerId" IS NULL;
UPDATE "Act" SET "byId" = NULL, "byName" = ''
WHERE "byId" IS NOT NULL AND NOT EXISTS (SELECT FROM "Player" WHERE id = "byId");
