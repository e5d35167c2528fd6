import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient } from '../generated/client.ts';
import { startEmbedded } from './embedded.ts';
import { cannotUse, type DatabaseLocation } from './location.ts';
import { migrate, type BeforeUpgrade } from './migrate.ts';
import {
  checkDatabase,
  connectionStringOf,
  requireSessions,
  serverConnection,
  WAIT_MS,
} from './server.ts';
import { sqlOn, statementName, type Sql } from './sql.ts';
import { driverTransaction, prismaTransaction, type SqlTx, type Tx } from './transaction.ts';

export interface Database {
  /** It was empty until it was opened just now. */
  readonly isNew: boolean;
  readonly prisma: PrismaClient;
  readonly pool: pg.Pool;
  /** A connection that is reserved for appending moves. On the embedded database it is `pool`. */
  readonly movePool: pg.Pool;
  /** For `prepared` statements outside a transaction. */
  readonly sql: Sql;
  /**
   * Retries after a deadlock, so `work` must leave effects outside the database to `afterCommit`.
   */
  transaction<T>(work: (tx: Tx) => Promise<T>): Promise<T>;
  /** The same for a hot path, without Prisma's models. */
  sqlTransaction<T>(work: (tx: SqlTx) => Promise<T>): Promise<T>;
  /** Rejects unless the database can take players' writes. */
  probe(): Promise<void>;
  close(): Promise<void>;
}

/**
 * The append statement is planned once, and a plan made while the table is small would scan all of
 * it for ever.
 */
const PREFER_INDEXES = 'SET enable_seqscan = off';

/** Opens the server at `databaseUrl`, or else the embedded database, and migrates it. */
export async function openDatabase(
  location: DatabaseLocation,
  beforeUpgrade?: BeforeUpgrade,
): Promise<Database> {
  const fail = (error: unknown): never => {
    throw cannotUse(location, error);
  };
  const url = location.databaseUrl
    ? await connectionStringOf(location.databaseUrl).catch(fail)
    : '';
  const embedded = url ? null : await startEmbedded(location.dataDir);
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
    transaction: (work) => prismaTransaction(prisma, work),
    sqlTransaction: (work) => driverTransaction(pool, work),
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
  // A lost connection already fails its queries. Without a listener, the event would end the
  // process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

async function prepare(pool: pg.Pool, onServer: boolean, beforeUpgrade?: BeforeUpgrade) {
  const client = await pool.connect();
  try {
    if (onServer) await requireSessions(pool, client);
    const schema = await checkDatabase(client);
    return { schema, isNew: await migrate(client, beforeUpgrade) };
  } finally {
    client.release();
  }
}
