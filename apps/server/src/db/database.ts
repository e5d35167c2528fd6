import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient } from '../generated/client.ts';
import type { Config } from '../ops/config.ts';
import { startEmbedded } from './embedded.ts';
import { migrate } from './migrate.ts';
import { cannotUse, requireFit, requireSessions, serverConnection, WAIT_MS } from './server.ts';
import { sqlOn, statementName, type Sql } from './sql.ts';
import { transact, type Tx } from './transaction.ts';

export interface Database {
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
export async function openDatabase({
  databaseUrl = '',
  dataDir,
}: Pick<Config, 'databaseUrl' | 'dataDir'>): Promise<Database> {
  const embedded = databaseUrl ? null : await startEmbedded(dataDir);
  const pool = openPool(embedded?.connection ?? serverConnection(databaseUrl));
  const movePool = embedded
    ? pool
    : openPool({ ...serverConnection(databaseUrl, PREFER_INDEXES), max: 1 });
  const disconnect = async () => {
    for (const one of new Set([pool, movePool])) await one.end();
    await embedded?.stop();
  };

  const schema = await prepare(pool, !embedded).catch(async (error: unknown) => {
    await disconnect();
    throw cannotUse(embedded ? dataDir : `PostgreSQL at ${new URL(databaseUrl).host}`, error);
  });
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool, {
      schema,
      statementNameGenerator: ({ sql }) => statementName(sql),
    }),
    transactionOptions: { maxWait: WAIT_MS, timeout: WAIT_MS },
  });
  return {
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

/** Gives the game's schema. */
async function prepare(pool: pg.Pool, onServer: boolean): Promise<string> {
  const client = await pool.connect();
  try {
    if (onServer) await requireSessions(pool, client);
    const schema = await requireFit(client);
    await migrate(client);
    return schema;
  } finally {
    client.release();
  }
}
