import {
  finishLevel,
  journeyOf,
  STAGES,
  welcomeGift,
  type Level,
  type LevelProgress,
  type LevelResult,
} from '@raiders/engine';
import { Refusal, type Reward } from '@raiders/protocol';
import { prepared, type Sql } from '../db/sql.ts';
import type { Queries, Tx } from '../db/transaction.ts';
import { addProps, readBag } from './bag.ts';

export async function readJourney(db: Sql, playerId: string) {
  const rows = await db.$queryRaw<(LevelProgress & { level: number })[]>(
    prepared`SELECT * FROM "Progress" WHERE "playerId" = ${playerId}`,
  );
  return journeyOf(new Map(rows.map((row) => [row.level, row])));
}

/** Refuses a locked level, and gives a city's gift on its first start. The caller locks the player. */
export async function enterLevel(tx: Tx, playerId: string, level: Level): Promise<void> {
  const { levels } = await readJourney(tx, playerId);
  const progress = levels.find(({ number }) => number === level.number);
  if (!progress?.unlocked) throw new Refusal('level-locked');
  if (progress.started) return;
  await tx.progress.create({ data: { playerId, level: level.number } });
  await addProps(tx, playerId, welcomeGift(level, await readBag(tx, playerId)));
}

/** Stores what a game of a level has earned, and returns that. The caller locks the player. */
export async function recordResult(
  tx: Tx,
  playerId: string,
  level: Level,
  result: LevelResult,
  setsBests: boolean,
): Promise<Reward> {
  const key = { playerId, level: level.number };
  const where = { playerId_level: key };
  const { levels, treasure } = await readJourney(tx, playerId);
  const { number, unlocked, started, ...before } = levels.find(
    (one) => one.number === level.number,
  ) as (typeof levels)[number];
  const bag = await readBag(tx, playerId);
  const { progress, reward } = finishLevel(level, before, bag, result, {
    setsBests,
    hasTreasure: treasure,
  });
  await tx.progress.upsert({ where, create: { ...key, ...progress }, update: progress });
  if (reward.props) await addProps(tx, playerId, reward.props);
  return reward;
}

/** Works out a level's best score and time again from its clears. Stars and crowns are never taken back. */
export async function recountBests(tx: Tx, playerId: string, level: number): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Progress" SET ("bestScore", "bestTimeMs", "editionTimes") = (
      SELECT max(score), min(ms), coalesce(jsonb_object_agg(edition, ms), '{}') FROM (
        SELECT edition, max(score) AS score, min("timeMs") AS ms FROM "Played"
        WHERE "playerId" = ${playerId} AND mode = 'campaign' AND cleared AND (setup->'level')::int = ${level}
        GROUP BY 1) editions)
    WHERE "playerId" = ${playerId} AND level = ${level}`;
}

/** The account keeps the better of each figure. */
export async function mergeProgress(tx: Tx, guestId: string, accountId: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Progress" AS old ("playerId", level, stars, "bestScore", "bestTimeMs", "editionTimes", crown)
    SELECT ${accountId}, level, stars, "bestScore", "bestTimeMs", "editionTimes", crown
    FROM "Progress" WHERE "playerId" = ${guestId}
    ON CONFLICT ("playerId", level) DO UPDATE SET
      stars = greatest(old.stars, excluded.stars),
      "bestScore" = greatest(old."bestScore", excluded."bestScore"),
      "bestTimeMs" = least(old."bestTimeMs", excluded."bestTimeMs"),
      "editionTimes" = (
        SELECT coalesce(jsonb_object_agg(edition,
          least((old."editionTimes"->edition)::int, (excluded."editionTimes"->edition)::int)), '{}')
        FROM jsonb_object_keys(old."editionTimes" || excluded."editionTimes") edition),
      crown = old.crown OR excluded.crown,
      losses = 0`;
}

export async function hasClearedFirstCity(db: Queries, playerId: string): Promise<boolean> {
  const level = STAGES[0]?.levels.at(-1);
  return (await db.progress.count({ where: { playerId, level, stars: { gt: 0 } } })) > 0;
}
