import { bagOf, PROPS, STAGES, stageOf, type Bag, type Level, type Prop } from '@raiders/engine';
import { Refusal } from '@raiders/protocol';
import type { Queries, Tx } from '../db/transaction.ts';

const BAG_CAP = 9;
/** How many of its prop a city hands over when its first level is first started. */
const WELCOME_GIFT = 3;

export async function readBag(db: Queries, playerId: string): Promise<Bag> {
  const items = await db.bagItem.findMany({ where: { playerId } });
  return bagOf((prop) => items.find((item) => item.prop === prop)?.count ?? 0);
}

export async function spendProp(tx: Tx, playerId: string, prop: Prop): Promise<void> {
  const { count } = await tx.bagItem.updateMany({
    where: { playerId, prop, count: { gt: 0 } },
    data: { count: { decrement: 1 } },
  });
  if (count === 0) throw new Refusal('no-prop');
}

/** Adds as many as fit under the cap, and returns those. The caller holds the lock on the player. */
export async function grantProps(
  tx: Tx,
  playerId: string,
  props: readonly Prop[],
  cap = BAG_CAP,
): Promise<Bag> {
  const held = await readBag(tx, playerId);
  const added = bagOf((prop) =>
    Math.max(0, Math.min(props.filter((one) => one === prop).length, cap - held[prop])),
  );
  for (const prop of PROPS.filter((one) => added[one] > 0)) {
    await tx.bagItem.upsert({
      where: { playerId_prop: { playerId, prop } },
      create: { playerId, prop, count: added[prop] },
      update: { count: { increment: added[prop] } },
    });
  }
  return added;
}

/** The larger count of each, and not the sum: guests are free, so sums could be farmed. */
export async function mergeBag(tx: Tx, fromId: string, toId: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "BagItem" AS old ("playerId", prop, count)
    SELECT ${toId}, prop, count FROM "BagItem" WHERE "playerId" = ${fromId}
    ON CONFLICT ("playerId", prop) DO UPDATE SET count = greatest(old.count, excluded.count)`;
}

export function welcomeGift(level: Level): Prop[] {
  const { prop, levels } = stageOf(level);
  return prop && levels[0] === level ? Array<Prop>(WELCOME_GIFT).fill(prop) : [];
}

/** The props that the journey has introduced by this level. */
export function knownProps(level: Level): Prop[] {
  return STAGES.slice(0, stageOf(level).number).flatMap(({ prop }) => prop ?? []);
}

/** A prop for each new star, the first being the first clear. They take turns. */
export function starGifts(level: Level, before: number, after: number): Prop[] {
  const props = knownProps(level);
  return [0, 1, 2]
    .slice(before, after)
    .flatMap((star) => props[(level.number + star) % props.length] ?? []);
}
