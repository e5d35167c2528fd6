// A transaction is the driver's, since Prisma's own would cost a race a fifth more CPU.
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient, type Prisma } from '../generated/client.ts';
import { isDeadlock } from './errors.ts';
import { sqlOn } from './sql.ts';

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
export async function transact<T>(
  pool: pg.Pool,
  schema: string,
  work: (tx: Tx) => Promise<T>,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    const client = await pool.connect();
    const tx: Tx = Object.create(
      prismaOn(client, schema),
      Object.getOwnPropertyDescriptors(sqlOn(client)),
    );
    const waiting: (() => unknown)[] = [];
    effects.set(tx, waiting);
    let result: T;
    let broken = false;
    try {
      await client.query('BEGIN');
      result = await work(tx);
      await client.query('COMMIT');
    } catch (error) {
      await client.query('ROLLBACK').catch(() => (broken = true));
      if (attempt < TRIES && isDeadlock(error)) continue;
      throw error;
    } finally {
      client.release(broken);
    }
    for (const effect of waiting) await effect();
    return result;
  }
}

const clients = new WeakMap<pg.PoolClient, PrismaClient>();

/** Prisma's models, on a connection that is in a transaction already. */
function prismaOn(client: pg.PoolClient, schema: string): PrismaClient {
  let prisma = clients.get(client);
  if (prisma) return prisma;
  // The adapter takes only a pool, and asks it only for queries.
  const pool = Object.assign(new pg.Pool(), { query: client.query.bind(client) });
  const factory = new PrismaPg(pool, { schema });
  const { provider, adapterName } = factory;

  async function connect() {
    const adapter = await factory.connect();
    const nothing = async () => {};
    // Prisma wraps some writes in a transaction. A "phantom" one sends no COMMIT of its own.
    const joined = { options: { usePhantomQuery: true }, commit: nothing, rollback: nothing };
    adapter.startTransaction = async () => Object.assign(Object.create(adapter), joined);
    return adapter;
  }
  clients.set(client, (prisma = new PrismaClient({ adapter: { provider, adapterName, connect } })));
  client.once('end', () => void prisma.$disconnect());
  return prisma;
}
