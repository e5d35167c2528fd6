// Two kinds of transaction. Prisma's own is the usual one. The hot paths (guests, presence, rooms,
// the queue and the end of a race) run only SQL, and use the driver's, which costs far less CPU.
import type pg from 'pg';
import type { Prisma, PrismaClient } from '../generated/client.ts';
import { isDeadlock } from './errors.ts';
import { sqlOn, type Sql } from './sql.ts';

/** Prisma's client or one of its transactions, for work that may run in either. */
export type Queries = Prisma.TransactionClient;

declare const inTransaction: unique symbol;

/**
 * A transaction of either kind. Inside one, use nothing else to reach the database: the embedded
 * database has one connection, so a query on the outer client would wait for ever.
 */
export type SqlTx = Sql & { readonly [inTransaction]: true };

/** A transaction that has Prisma's models too. */
export type Tx = Queries & SqlTx;

const TRIES = 4;

const effects = new WeakMap<SqlTx, (() => unknown)[]>();

export function afterCommit(tx: SqlTx, effect: () => unknown): void {
  effects.get(tx)?.push(effect);
}

export function prismaTransaction<T>(
  prisma: PrismaClient,
  work: (tx: Tx) => Promise<T>,
): Promise<T> {
  return transact((body) => prisma.$transaction((tx) => body(tx as Tx)), work);
}

export function driverTransaction<T>(pool: pg.Pool, work: (tx: SqlTx) => Promise<T>): Promise<T> {
  return transact(async (body) => {
    const client = await pool.connect();
    let broken = false;
    try {
      await client.query('BEGIN');
      const result = await body(sqlOn(client) as SqlTx);
      await client.query('COMMIT');
      return result;
    } catch (error) {
      await client.query('ROLLBACK').catch(() => (broken = true));
      throw error;
    } finally {
      client.release(broken);
    }
  }, work);
}

/** Starts over after a deadlock, and runs the effects of the attempt that committed. */
async function transact<Handle extends SqlTx, T>(
  open: (body: (tx: Handle) => Promise<T>) => Promise<T>,
  work: (tx: Handle) => Promise<T>,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    const waiting: (() => unknown)[] = [];
    let result: T;
    try {
      result = await open((tx) => {
        effects.set(tx, waiting);
        return work(tx);
      });
    } catch (error) {
      if (attempt < TRIES && isDeadlock(error)) continue;
      throw error;
    }
    for (const effect of waiting) await effect();
    return result;
  }
}
