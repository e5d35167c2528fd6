import { LEVELS } from '@raiders/engine';
import { levelBoard } from '@raiders/protocol';
import { mergeProgress } from '../campaign/progress.ts';
import { refreshBests } from '../leaderboards/bests.ts';
import type { Tx } from '../platform/database.ts';
import { lockPlayers } from './players.ts';

/**
 * Gives an account the better of its own and a guest's campaign, and the guest's finished games,
 * then deletes the guest. Props and daily results stay behind: guests are free, so importing them
 * would let anyone farm props or pick the best of many tries.
 */
export async function mergeGuest(tx: Tx, guestId: string, accountId: string): Promise<void> {
  await lockPlayers(tx, [guestId, accountId]);
  await mergeProgress(tx, guestId, accountId);
  await tx.$executeRaw`
    UPDATE "Run" SET "playerId" = ${accountId} FROM "Match"
    WHERE "playerId" = ${guestId} AND NOT open AND "Match".id = "matchId" AND setup->>'day' IS NULL
      AND NOT EXISTS (SELECT FROM "Run" rival WHERE rival."matchId" = "Match".id AND rival."playerId" = ${accountId})`;

  const moved = await tx.rankedRun.updateManyAndReturn({
    where: { playerId: guestId, board: { in: LEVELS.map(({ number }) => levelBoard(number)) } },
    data: { playerId: accountId },
    select: { board: true },
  });
  await refreshBests(tx, accountId, [...new Set(moved.map(({ board }) => board))]);
  await tx.player.deleteMany({ where: { id: guestId, nameKey: null } });
}
