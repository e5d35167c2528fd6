import { friendsChanged } from '../friends/relations.ts';
import type { Context } from '../platform/context.ts';
import type { Tx } from '../platform/database.ts';

/** Everything stored about a player, less the hashes and the boards of games still in play. */
export async function exportPlayer(tx: Tx, id: string): Promise<Record<string, unknown>> {
  const { outgoing, ...player } = await tx.player.findUniqueOrThrow({
    where: { id },
    omit: { passwordHash: true, recoveryHash: true, nameKey: true, friendsVersion: true },
    include: {
      sessions: { select: { renewedAt: true } },
      progress: true,
      bag: true,
      bests: true,
      dailyTries: true,
      ratings: true,
      outgoing: { select: { kind: true, to: { select: { name: true } } } },
      runs: {
        where: { open: false },
        orderBy: { serial: 'asc' },
        select: { id: true, log: true, result: true, match: { omit: { dueAt: true } } },
      },
    },
  });
  return { ...player, relations: outgoing.map(({ kind, to }) => ({ kind, name: to.name })) };
}

/** Races stay, for the rivals' sake, with nobody's name on the seat. All else goes. */
export async function deletePlayer(context: Context, tx: Tx, id: string): Promise<void> {
  const relations = await tx.relation.findMany({ where: { OR: [{ fromId: id }, { toId: id }] } });
  await friendsChanged(
    context,
    tx,
    relations.map(({ fromId, toId }) => (fromId === id ? toId : fromId)),
  );
  await tx.$executeRaw`
    DELETE FROM "Match" WHERE setup->>'mode' <> 'race'
      AND id IN (SELECT "matchId" FROM "Run" WHERE "playerId" = ${id})`;
  await tx.player.deleteMany({ where: { id } });
}
