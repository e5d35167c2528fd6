CREATE TABLE "Heat" (
    "id" TEXT NOT NULL,
    "rules" JSONB NOT NULL,
    "board" TEXT NOT NULL,
    "closesAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Heat_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Try" (
    "serial" SERIAL NOT NULL,
    "heatId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "playerId" TEXT,
    "matchId" TEXT,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "spared" INTEGER NOT NULL DEFAULT 0,
    "merged" BOOLEAN NOT NULL DEFAULT false,
    "practisedAt" TIMESTAMP(3),
    "endedAt" TIMESTAMP(3),
    "outcome" TEXT,
    "times" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
    "logSpeed" DOUBLE PRECISION,
    "place" INTEGER,

    CONSTRAINT "Try_pkey" PRIMARY KEY ("serial")
);

CREATE TABLE "Duel" (
    "id" TEXT NOT NULL,
    "isLink" BOOLEAN NOT NULL,
    "senderId" TEXT,
    "inviteeId" TEXT,
    "sentAt" TIMESTAMP(3) NOT NULL,
    "declined" BOOLEAN NOT NULL DEFAULT false,
    "evenUp" BOOLEAN,
    "headStart" JSONB,
    "headStartFor" TEXT,

    CONSTRAINT "Duel_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Inbox" (
    "playerId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "Inbox_pkey" PRIMARY KEY ("playerId")
);

CREATE TABLE "News" (
    "serial" SERIAL NOT NULL,
    "playerId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "fromId" TEXT,
    "detail" TEXT,
    "at" TIMESTAMP(3) NOT NULL,
    "read" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "News_pkey" PRIMARY KEY ("serial")
);
CREATE UNIQUE INDEX "Try_matchId_key" ON "Try"("matchId");
CREATE INDEX "Try_playerId_mode_startedAt_idx" ON "Try"("playerId", "mode", "startedAt");
CREATE UNIQUE INDEX "Try_heatId_playerId_key" ON "Try"("heatId", "playerId");
CREATE INDEX "Duel_senderId_sentAt_idx" ON "Duel"("senderId", "sentAt");
CREATE INDEX "Duel_inviteeId_sentAt_idx" ON "Duel"("inviteeId", "sentAt");
CREATE INDEX "News_fromId_idx" ON "News"("fromId");
CREATE UNIQUE INDEX "News_playerId_kind_subject_key" ON "News"("playerId", "kind", "subject");
ALTER TABLE "Try" ADD CONSTRAINT "Try_heatId_fkey" FOREIGN KEY ("heatId") REFERENCES "Heat"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Try" ADD CONSTRAINT "Try_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Try" ADD CONSTRAINT "Try_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Duel" ADD CONSTRAINT "Duel_id_fkey" FOREIGN KEY ("id") REFERENCES "Heat"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Duel" ADD CONSTRAINT "Duel_senderId_fkey" FOREIGN KEY ("senderId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Duel" ADD CONSTRAINT "Duel_inviteeId_fkey" FOREIGN KEY ("inviteeId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Inbox" ADD CONSTRAINT "Inbox_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "News" ADD CONSTRAINT "News_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "News" ADD CONSTRAINT "News_fromId_fkey" FOREIGN KEY ("fromId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- The daily boards become heats.
INSERT INTO "Heat" SELECT day, rules, board, day::timestamp + interval '1 day' FROM "DailyBoard";

INSERT INTO "Try" ("heatId", mode, "playerId", "matchId", "startedAt", merged, "practisedAt",
  "endedAt", outcome, times, "logSpeed")
SELECT day, 'daily', t."playerId", t."matchId", "startsAt", unranked IS NOT DISTINCT FROM 'guest',
  "practisedAt", "startsAt" + ms * interval '1 ms', counted->>'outcome',
  ARRAY(SELECT coalesce(link[2], link[1])::int
    FROM regexp_matches(log, '(\d+) link \d+ \d+(?: @(\d+))?', 'g') AS link LIMIT coalesce(links, 0)),
  CASE WHEN counted->>'outcome' = 'cleared' AND ms > 0 THEN ln(links::float / ms) END
FROM "DailyTry" t JOIN "DailyBoard" USING (day) JOIN "Match" m ON m.id = t."matchId"
  JOIN "Run" r ON r."matchId" = m.id,
  coalesce(result->'counted', result) AS counted,
  jsonb_to_record(counted) AS figures(links int, "timeMs" int), CAST("timeMs" AS int) AS ms
ORDER BY "startsAt";

DROP TABLE "DailyTry";
DROP TABLE "DailyBoard";

-- What players have yet to hear of, or to answer, becomes news.
INSERT INTO "News" ("playerId", kind, subject, detail, at)
SELECT "playerId", kind, coalesce("runId", ''), split_part(note, ' → ', 1), at FROM "Act"
WHERE NOT told AND "playerId" IS NOT NULL AND kind IN ('rename', 'replace-nicknames', 'strike')
ORDER BY serial DESC ON CONFLICT DO NOTHING;

INSERT INTO "News" ("playerId", kind, subject, "fromId", at)
SELECT "toId", 'friend-request', "fromId", "fromId", timezone('UTC', now()) FROM "Relation" asked
WHERE kind = 'friend'
  AND NOT EXISTS (SELECT FROM "Relation" WHERE "fromId" = asked."toId" AND "toId" = asked."fromId");

ALTER TABLE "Act" DROP COLUMN "told";
