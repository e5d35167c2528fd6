import { beginExpedition, dealNextBoard, leaveCamp } from '@raiders/engine';
import { Refusal } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import type { Queries } from '../db/transaction.ts';
import { startSolo } from '../matches/solo.ts';
import type { Services } from '../mode.ts';
import { newId, secureRandom } from '../ops/random.ts';
import { columnsOf, readBest, readView } from './stored.ts';

export type IsUnlocked = (db: Queries, playerId: string) => Promise<boolean>;

export function expeditionRoutes(
  { context, route, matches }: Services,
  isUnlocked: IsUnlocked,
): void {
  const { db, clock } = context;

  /**
   * A guest who signs in may bring a second expedition of the same kind. It is offered once the
   * newer one has ended.
   */
  const underWay = (tx: Queries, playerId: string) =>
    tx.expedition.findMany({ where: { playerId, over: false }, orderBy: { begunAt: 'desc' } });

  route('GET /api/expedition', async ({ me: { id: playerId } }) => {
    await matches.settleEnded(playerId, 'expedition');
    const going = await underWay(db.prisma, playerId);
    const ended = await db.prisma.expedition.findMany({
      where: { playerId, over: true },
      orderBy: { playedAt: 'desc' },
      take: 1,
    });
    return {
      unlocked: await isUnlocked(db.prisma, playerId),
      expeditions: await Promise.all([...going, ...ended].map((row) => readView(db.prisma, row))),
      best: await readBest(db.prisma, playerId),
    };
  });

  route('POST /api/expedition/runs', async ({ me: { id: playerId }, body: { relaxed, charm } }) => {
    if (!(await isUnlocked(db.prisma, playerId))) throw new Refusal('expedition-locked');
    await matches.settleEnded(playerId, 'expedition');
    let id = newId();
    const { matchId } = await startSolo(matches, playerId, async (tx) => {
      const row = (await underWay(tx, playerId)).find((one) => one.relaxed === relaxed);
      if (row) id = row.id;
      if (row?.matchId) return { resume: row.matchId };

      const expedition = leaveCamp(row ? await readView(tx, row) : beginExpedition(relaxed), charm);
      if (!expedition) throw new Refusal('not-on-offer');
      return {
        setup: { mode: 'expedition', expedition: id, board: expedition.depth + 1 },
        ...dealNextBoard(expedition, secureRandom),
        onStart(matchId) {
          const playedAt = new Date(clock.now());
          const update = { ...columnsOf(expedition), matchId, playedAt };

          return tx.expedition.upsert({
            where: { id },
            create: { ...update, id, playerId, relaxed, begunAt: playedAt },
            update,
          });
        },
      };
    });
    return {
      matchId,
      expedition: await readView(
        db.prisma,
        await db.prisma.expedition.findUniqueOrThrow({ where: { id } }),
      ),
    };
  });

  route('POST /api/expedition/:id/ending', async ({ me: { id: playerId }, params: { id } }) => {
    const row = await db.prisma.expedition.findFirst({ where: { id, playerId } });
    if (!row) throw new Refusal('not-found');
    if (row.matchId) await matches.resign(row.matchId, playerId);
    await db.transaction(async (tx) => {
      await lockPlayers(tx, [playerId]);
      await tx.expedition.updateMany({
        where: { id, over: false, matchId: null },
        data: { over: true, offer: [], playedAt: new Date(clock.now()) },
      });
    });
    return {};
  });
}
