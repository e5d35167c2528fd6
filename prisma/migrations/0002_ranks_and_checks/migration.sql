-- What the Prisma schema cannot say.

ALTER TABLE "BagItem" ADD CONSTRAINT "BagItem_count_check" CHECK ("count" >= 0);

-- Lets a search by the start of a name use the unique index.
ALTER TABLE "Player" ALTER COLUMN "nameKey" TYPE TEXT COLLATE "C";

-- Tier t counts listed players by score >> 6t, so each bucket has 64 under it.
CREATE FUNCTION count_scores() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM changed WHERE listed) THEN RETURN NULL; END IF;
  -- Writers would meet on the top buckets anyway. Taking turns keeps them from deadlocking there.
  PERFORM pg_advisory_xact_lock(1);
  INSERT INTO "ScoreCount" AS counts (board, tier, bucket, count)
  SELECT board, tier, score >> (6 * tier), count(*) * TG_ARGV[0]::int
  FROM changed, generate_series(0, 3) AS tier
  WHERE listed
  GROUP BY 1, 2, 3
  ON CONFLICT (board, tier, bucket) DO UPDATE SET count = counts.count + excluded.count;
  RETURN NULL;
END $$;

CREATE TRIGGER count_inserted AFTER INSERT ON "Best"
  REFERENCING NEW TABLE AS changed EXECUTE FUNCTION count_scores('1');
CREATE TRIGGER count_deleted AFTER DELETE ON "Best"
  REFERENCING OLD TABLE AS changed EXECUTE FUNCTION count_scores('-1');
CREATE TRIGGER count_updated_from AFTER UPDATE ON "Best"
  REFERENCING OLD TABLE AS changed EXECUTE FUNCTION count_scores('-1');
CREATE TRIGGER count_updated_to AFTER UPDATE ON "Best"
  REFERENCING NEW TABLE AS changed EXECUTE FUNCTION count_scores('1');

-- In each tier, the higher buckets under the same parent. The top tier has no parent.
CREATE FUNCTION players_above(on_board text, score int) RETURNS int LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (
    SELECT coalesce(sum(higher.count), 0)
    FROM generate_series(0, 3) AS t, LATERAL (
      SELECT sum(count) AS count FROM "ScoreCount"
      WHERE board = on_board AND tier = t AND bucket > score >> (6 * t)
        AND bucket <= CASE t WHEN 3 THEN 2147483647 ELSE (score >> (6 * t)) | 63 END
    ) AS higher
  );
END $$;
