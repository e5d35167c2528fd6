import { LEVELS, STAGES, welcomeGift, type Level } from '@raiders/engine';
import { Refusal, type CampaignView } from '@raiders/protocol';
import type { Queries, Tx } from '../db/transaction.ts';
import { Prisma } from '../generated/client.ts';
import { grantProps } from './bag.ts';

export async function readLevels(db: Queries, playerId: string): Promise<CampaignView['levels']> {
  const rows = await db.progress.findMany({ where: { playerId } });
  const rowOf = (level?: number) => rows.find((row) => row.level === level);
  return LEVELS.map(({ number }, index) => {
    const { stars = 0, bestScore = null, bestTimeMs = null } = rowOf(number) ?? {};
    const unlocked = index === 0 || Boolean(rowOf(LEVELS[index - 1]?.number)?.stars);
    return { number, unlocked, started: rowOf(number) !== undefined, stars, bestScore, bestTimeMs };
  });
}

/** Refuses a level that is locked, and hands over a city's gift. The player is locked. */
export async function enterLevel(tx: Tx, playerId: string, level: Level): Promise<void> {
  const progress = (await readLevels(tx, playerId)).find(({ number }) => number === level.number);
  if (!progress?.unlocked) throw new Refusal('level-locked');
  if (progress.started) return;
  await tx.progress.create({ data: { playerId, level: level.number } });
  await grantProps(tx, playerId, welcomeGift(level));
}

/** Keeps the better of each figure. */
async function improve(tx: Tx, rows: Prisma.Sql): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Progress" AS old ("playerId", level, stars, "bestScore", "bestTimeMs") ${rows}
    ON CONFLICT ("playerId", level) DO UPDATE SET
      stars = greatest(old.stars, excluded.stars),
      "bestScore" = greatest(old."bestScore", excluded."bestScore"),
      "bestTimeMs" = least(old."bestTimeMs", excluded."bestTimeMs"),
      losses = 0`;
}

export function recordClear(
  tx: Tx,
  playerId: string,
  level: number,
  clear: { stars: number; score: number; timeMs: number },
): Promise<void> {
  // A relaxed run can stay open for longer than the column can count.
  const timeMs = Math.min(clear.timeMs, 2 ** 31 - 1);
  return improve(
    tx,
    Prisma.sql`VALUES (${playerId}, ${level}, ${clear.stars}, ${clear.score}, ${timeMs})`,
  );
}

export function mergeProgress(tx: Tx, fromId: string, toId: string): Promise<void> {
  return improve(
    tx,
    Prisma.sql`SELECT ${toId}, level, stars, "bestScore", "bestTimeMs"
      FROM "Progress" WHERE "playerId" = ${fromId}`,
  );
}

export async function hasClearedFirstCity(db: Queries, playerId: string): Promise<boolean> {
  const level = STAGES[0]?.levels.at(-1)?.number;
  return (await db.progress.count({ where: { playerId, level, stars: { gt: 0 } } })) > 0;
}
