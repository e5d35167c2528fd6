import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient } from '../generated/client.ts';
import { startEmbedded } from './embedded.ts';
import { migrate, type BeforeUpgrade } from './migrate.ts';
import { cannotUse, type Place } from './place.ts';
import {
  connectionStringOf,
  requireFit,
  requireSessions,
  serverConnection,
  WAIT_MS,
} from './server.ts';
import { sqlOn, statementName, type Sql } from './sql.ts';
import { transact, type Tx } from './transaction.ts';

export interface Database {
  /** It was empty until it was opened just now. */
  readonly isNew: boolean;
  readonly prisma: PrismaClient;
  readonly pool: pg.Pool;
  /** A connection that moves have to themselves. On the embedded database it is `pool`. */
  readonly movePool: pg.Pool;
  /** For `prepared` statements outside a transaction. */
  readonly sql: Sql;
  /** Starts over after a deadlock, so its work must leave other effects to `afterCommit`. */
  transaction<T>(work: (tx: Tx) => Promise<T>): Promise<T>;
  /** Rejects unless the database can take players' writes. */
  probe(): Promise<void>;
  close(): Promise<void>;
}

/** The append is planned once, and a plan made while there are few runs would scan them all. */
const PREFER_INDEXES = 'SET enable_seqscan = off';

/** Opens the server at `databaseUrl`, or else the embedded database, and migrates it. */
export async function openDatabase(place: Place, beforeUpgrade?: BeforeUpgrade): Promise<Database> {
  const fail = (error: unknown): never => {
    throw cannotUse(place, error);
  };
  const url = place.databaseUrl ? await connectionStringOf(place.databaseUrl).catch(fail) : '';
  const embedded = url ? null : await startEmbedded(place.dataDir);
  const pool = openPool(embedded?.connection ?? serverConnection(url));
  const movePool = embedded ? pool : openPool({ ...serverConnection(url, PREFER_INDEXES), max: 1 });
  const disconnect = async () => {
    for (const one of new Set([pool, movePool])) await one.end();
    await embedded?.stop();
  };

  const { schema, isNew } = await prepare(pool, !embedded, beforeUpgrade).catch((error: unknown) =>
    disconnect().then(() => fail(error)),
  );
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool, {
      schema,
      statementNameGenerator: ({ sql }) => statementName(sql),
    }),
    transactionOptions: { maxWait: WAIT_MS, timeout: WAIT_MS },
  });
  return {
    isNew,
    prisma,
    pool,
    movePool,
    sql: sqlOn(pool),
    transaction: (work) => transact(pool, schema, work),
    async probe() {
      await embedded?.keepRunning();
      await pool.query('SELECT 1');
    },
    async close() {
      await prisma.$disconnect();
      await disconnect();
    },
  };
}

function openPool(connection: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ connectionTimeoutMillis: WAIT_MS, ...connection });
  // A lost connection fails its queries, which is report enough. Unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

async function prepare(pool: pg.Pool, onServer: boolean, beforeUpgrade?: BeforeUpgrade) {
  const client = await pool.connect();
  try {
    if (onServer) await requireSessions(pool, client);
    const schema = await requireFit(client);
    return { schema, isNew: await migrate(client, beforeUpgrade) };
  } finally {
    client.release();
  }
}
