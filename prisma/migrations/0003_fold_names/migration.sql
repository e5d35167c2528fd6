-- Name keys now also drop the U+0307 that a Turkish dotted I leaves, and read U+02BB and U+02BC as
-- apostrophes. They are written as bytes, which a database in SQL_ASCII accepts too.
-- Of accounts that this brings together, the plainly spelt or else the oldest gets the new key.
-- Each of the others gets that key, a slash and its old key, and is found by its own spelling.
WITH folded AS (
  SELECT id, "createdAt", "nameKey" AS spelling, regexp_replace(
    regexp_replace("nameKey", E'i(\xCC\x87)+', 'i', 'g'), E'\xCA\xBB|\xCA\xBC', '''', 'g'
  ) AS key
  FROM "Player"
  WHERE "nameKey" IS NOT NULL
), ranked AS (
  SELECT *, row_number() OVER (PARTITION BY key ORDER BY spelling <> key, "createdAt", id) AS place
  FROM folded
)
UPDATE "Player" SET "nameKey" = CASE place WHEN 1 THEN key ELSE key || '/' || spelling END
FROM ranked
WHERE ranked.id = "Player".id AND spelling <> key;
