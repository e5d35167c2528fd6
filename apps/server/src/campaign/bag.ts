import { BAG_CAP, bagOf, PROPS, type Bag, type Prop } from '@raiders/engine';
import { Refusal } from '@raiders/protocol';
import { prepared, type Sql } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';

export async function readBag(db: Sql, playerId: string): Promise<Bag> {
  const items = await db.$queryRaw<{ prop: string; count: number }[]>(prepared`
    SELECT prop, count FROM "BagItem" WHERE "playerId" = ${playerId}`);
  return bagOf((prop) => items.find((item) => item.prop === prop)?.count ?? 0);
}

export async function spendProp(tx: Tx, playerId: string, prop: Prop): Promise<void> {
  const { count } = await tx.bagItem.updateMany({
    where: { playerId, prop, count: { gt: 0 } },
    data: { count: { decrement: 1 } },
  });
  if (count === 0) throw new Refusal('no-prop');
}

/**
 * Pays for the props of moves that were made offline, and says whether the bag had enough. Another
 * device may have spent the same props meanwhile, and that must not void the game, so we refuse
 * only props that the bag could never have held.
 */
export async function spendOffline(tx: Tx, playerId: string, used: Bag): Promise<boolean> {
  let isPaid = true;
  for (const prop of PROPS.filter((one) => used[one] > 0)) {
    const [held] = await tx.$queryRaw<{ count: number }[]>`
      SELECT count FROM "BagItem" WHERE "playerId" = ${playerId} AND prop = ${prop} FOR UPDATE`;
    if (!held || used[prop] > BAG_CAP) throw new Refusal('no-prop');
    isPaid &&= held.count >= used[prop];
    await tx.bagItem.updateMany({
      where: { playerId, prop },
      data: { count: Math.max(0, held.count - used[prop]) },
    });
  }
  return isPaid;
}

export async function addProps(tx: Tx, playerId: string, added: Bag): Promise<void> {
  for (const prop of PROPS.filter((one) => added[one] > 0)) {
    await tx.bagItem.upsert({
      where: { playerId_prop: { playerId, prop } },
      create: { playerId, prop, count: added[prop] },
      update: { count: { increment: added[prop] } },
    });
  }
}

/** Keeps the larger count of each prop. Anybody can make many guests, so sums could be farmed. */
export async function mergeBag(tx: Tx, fromId: string, toId: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "BagItem" AS old ("playerId", prop, count)
    SELECT ${toId}, prop, count FROM "BagItem" WHERE "playerId" = ${fromId}
    ON CONFLICT ("playerId", prop) DO UPDATE SET count = greatest(old.count, excluded.count)`;
}
