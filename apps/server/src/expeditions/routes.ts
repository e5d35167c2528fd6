import { beginExpedition, dealNextBoard, takeCharm, type Expedition } from '@raiders/engine';
import { Refusal } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import type { Queries } from '../db/transaction.ts';
import type { Services } from '../mode.ts';
import { newId, secureRandom } from '../ops/random.ts';
import { columnsOf, viewOf } from './stored.ts';

export type IsUnlocked = (db: Queries, playerId: string) => Promise<boolean>;

export function expeditionRoutes(
  { context, route, matches }: Services,
  isUnlocked: IsUnlocked,
): void {
  const { db, clock } = context;

  /** A guest who signs in may bring a second of a kind. It comes up once the newer has ended. */
  const underWay = (tx: Queries, playerId: string) =>
    tx.expedition.findMany({ where: { playerId, over: false }, orderBy: { begunAt: 'desc' } });

  /** A board may have ended with nobody following it. */
  async function catchUp(playerId: string) {
    for (const { matchId } of await underWay(db.prisma, playerId))
      if (matchId) await matches.settleIfOver(matchId);
  }

  route('GET /api/expedition', async ({ me: { id: playerId } }) => {
    await catchUp(playerId);
    const going = await underWay(db.prisma, playerId);
    const ended = await db.prisma.expedition.findMany({
      where: { playerId, over: true },
      orderBy: { playedAt: 'desc' },
      take: 1,
    });
    return {
      unlocked: await isUnlocked(db.prisma, playerId),
      expeditions: [...going, ...ended].map(viewOf),
      best: await db.prisma.expedition.findFirst({
        where: { playerId, relaxed: false, depth: { gt: 0 } },
        orderBy: [{ depth: 'desc' }, { score: 'desc' }],
        select: { id: true, depth: true, score: true },
      }),
    };
  });

  route('POST /api/expedition/runs', async ({ me: { id: playerId }, body: { relaxed, charm } }) => {
    if (!(await isUnlocked(db.prisma, playerId))) throw new Refusal('expedition-locked');
    await catchUp(playerId);

    return db.transaction(async (tx) => {
      await lockPlayers(tx, [playerId]);
      const row = (await underWay(tx, playerId)).find((one) => one.relaxed === relaxed);
      if (row?.matchId) return { matchId: row.matchId, expedition: viewOf(row) };

      let expedition: Expedition = row ? viewOf(row) : beginExpedition(relaxed);
      if (charm ? !expedition.offer.includes(charm) : expedition.offer.length > 0)
        throw new Refusal('not-on-offer');
      if (charm) expedition = takeCharm(expedition, charm);

      const id = row?.id ?? newId();
      const matchId = await matches.startAlone(tx, playerId, {
        setup: { mode: 'expedition', expedition: id, board: expedition.depth + 1 },
        ...dealNextBoard(expedition, secureRandom),
        startsAt: clock.now(),
        seats: [{ kind: 'player', playerId }],
      });
      const playedAt = new Date(clock.now());
      const update = { ...columnsOf(expedition), matchId, playedAt };
      const unranked = relaxed ? 'relaxed' : null;
      const stored = await tx.expedition.upsert({
        where: { id },
        create: { ...update, id, playerId, relaxed, unranked, begunAt: playedAt },
        update,
      });
      return { matchId, expedition: viewOf(stored) };
    });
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
