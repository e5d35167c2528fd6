import type { Prisma, PrismaClient } from '../generated/client.ts';
import { isDeadlock } from './errors.ts';

/** Prisma's client or a transaction, for work that either may do. */
export type Queries = Prisma.TransactionClient;

declare const inTransaction: unique symbol;

/**
 * Inside a transaction use only its `tx`: the embedded database has one connection, so a query on
 * the outer client would wait for ever.
 */
export type Tx = Queries & { readonly [inTransaction]: true };

const TRIES = 4;

const effects = new WeakMap<Queries, (() => unknown)[]>();

export function afterCommit(tx: Tx, effect: () => unknown): void {
  effects.get(tx)?.push(effect);
}

/** Starts over after a deadlock, and has the effects of the try that committed. */
export async function transact<T>(prisma: PrismaClient, work: (tx: Tx) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    const waiting: (() => unknown)[] = [];
    let result: T;
    try {
      result = await prisma.$transaction((tx) => {
        effects.set(tx, waiting);
        return work(tx as Tx);
      });
    } catch (error) {
      if (attempt < TRIES && isDeadlock(error)) continue;
      throw error;
    }
    for (const effect of waiting) await effect();
    return result;
  }
}
