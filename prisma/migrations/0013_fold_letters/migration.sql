-- Name keys now also fold the letters below. They are written as bytes, which a database in
-- SQL_ASCII accepts too.
CREATE FUNCTION fold_letters(key text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  pair text[];
BEGIN
  IF key ~ '^[ -~]*$' THEN RETURN key; END IF;
  FOREACH pair SLICE 1 IN ARRAY ARRAY[
    -- An acute accent typed for an apostrophe
    [E' \xCC\x81', E''''],
    -- Greek accents and the final sigma
    [E'\xCE\xAC', E'\xCE\xB1'], [E'\xCE\xAD', E'\xCE\xB5'], [E'\xCE\xAE', E'\xCE\xB7'],
    [E'\xCE\xAF', E'\xCE\xB9'], [E'\xCF\x8C', E'\xCE\xBF'], [E'\xCF\x8D', E'\xCF\x85'],
    [E'\xCF\x8E', E'\xCF\x89'], [E'\xCF\x8A', E'\xCE\xB9'], [E'\xCF\x8B', E'\xCF\x85'],
    [E'\xCE\x90', E'\xCE\xB9'], [E'\xCE\xB0', E'\xCF\x85'], [E'\xCF\x82', E'\xCF\x83'],
    -- Russian yo, and Romanian s and t with a comma
    [E'\xD1\x91', E'\xD0\xB5'], [E'\xC8\x99', E'\xC5\x9F'], [E'\xC8\x9B', E'\xC5\xA3'],
    -- Arabic and Persian yeh, kaf and alef
    [E'\xD9\x89', E'\xD9\x8A'], [E'\xDB\x8C', E'\xD9\x8A'], [E'\xDA\xA9', E'\xD9\x83'],
    [E'\xD8\xA2', E'\xD8\xA7'], [E'\xD8\xA3', E'\xD8\xA7'], [E'\xD8\xA5', E'\xD8\xA7'],
    [E'\xD9\xB1', E'\xD8\xA7'],
    -- The stretching stroke and vowel marks of Arabic
    [E'\xD9\x80', E''], [E'\xD9\x8B', E''], [E'\xD9\x8C', E''],
    [E'\xD9\x8D', E''], [E'\xD9\x8E', E''], [E'\xD9\x8F', E''],
    [E'\xD9\x90', E''], [E'\xD9\x91', E''], [E'\xD9\x92', E''],
    -- Arabic and Persian digits
    [E'\xD9\xA0', E'0'], [E'\xD9\xA1', E'1'], [E'\xD9\xA2', E'2'],
    [E'\xD9\xA3', E'3'], [E'\xD9\xA4', E'4'], [E'\xD9\xA5', E'5'],
    [E'\xD9\xA6', E'6'], [E'\xD9\xA7', E'7'], [E'\xD9\xA8', E'8'],
    [E'\xD9\xA9', E'9'], [E'\xDB\xB0', E'0'], [E'\xDB\xB1', E'1'],
    [E'\xDB\xB2', E'2'], [E'\xDB\xB3', E'3'], [E'\xDB\xB4', E'4'],
    [E'\xDB\xB5', E'5'], [E'\xDB\xB6', E'6'], [E'\xDB\xB7', E'7'],
    [E'\xDB\xB8', E'8'], [E'\xDB\xB9', E'9']
  ] LOOP
    key := replace(key, pair[1], pair[2]);
  END LOOP;
  RETURN key;
END $$;

-- Of accounts that this brings together, the plainly spelt or else the oldest gets the new key.
-- Each of the others gets that key, a slash and its old key. One that had a spelling after its key
-- keeps that spelling.
WITH folded AS (
  SELECT id, "createdAt", split_part("nameKey", '/', 1) AS old,
    nullif(split_part("nameKey", '/', 2), '') AS spelling,
    fold_letters(split_part("nameKey", '/', 1)) AS key
  FROM "Player"
  WHERE "nameKey" IS NOT NULL
), ranked AS (
  SELECT *, row_number() OVER (
    PARTITION BY key ORDER BY spelling IS NOT NULL, old <> key, "createdAt", id
  ) AS place
  FROM folded
)
UPDATE "Player" SET "nameKey" = CASE
  WHEN place = 1 AND spelling IS NULL THEN key ELSE key || '/' || coalesce(spelling, old) END
FROM ranked
WHERE ranked.id = "Player".id AND old <> key;

DROP FUNCTION fold_letters;
