import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient } from '../generated/client.ts';
import type { Config } from '../ops/config.ts';
import { startEmbedded } from './embedded.ts';
import { causeOf, SetupError } from '../ops/errors.ts';
import { migrate } from './migrate.ts';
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
  close(): Promise<void>;
}

const WAIT_MS = 10_000;

/** Opens the server at `databaseUrl`, or else the embedded database, and migrates it. */
export async function openDatabase({
  databaseUrl,
  dataDir,
}: Pick<Config, 'databaseUrl' | 'dataDir'>): Promise<Database> {
  const embedded = databaseUrl ? null : await startEmbedded(dataDir);
  const pool = openPool(embedded?.connection ?? serverConnection(databaseUrl));
  const movePool = embedded
    ? pool
    : openPool({ ...serverConnection(databaseUrl), max: 1, onConnect: preferIndexes });

  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool, { statementNameGenerator: ({ sql }) => statementName(sql) }),
  });
  const close = async () => {
    await prisma.$disconnect();
    for (const one of new Set([pool, movePool])) await one.end();
    await embedded?.stop();
  };

  try {
    await prepare(pool, databaseUrl ? `PostgreSQL at ${new URL(databaseUrl).host}` : dataDir);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    prisma,
    pool,
    movePool,
    sql: sqlOn(pool),
    transaction: (work) => transact(pool, work),
    close,
  };
}

/** On a table that has grown since it was last analysed, a 5 ms query is compiled for 80 ms first. */
const NO_JIT = 'SET jit = off';

const serverConnection = (connectionString?: string): pg.PoolConfig => ({
  connectionString,
  keepAlive: true,
  onConnect: (client) => client.query(NO_JIT),
  // A new connection is slow at first, and has to prepare every statement again.
  idleTimeoutMillis: 300_000,
  // Frees the rows that a node had locked when it froze or lost its network.
  idle_in_transaction_session_timeout: WAIT_MS,
});

/** The append is planned once, and a plan made while there are few runs would scan them all. */
const preferIndexes = (client: pg.ClientBase) =>
  client.query(`${NO_JIT}; SET enable_seqscan = off`);

function openPool(connection: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ connectionTimeoutMillis: WAIT_MS, ...connection });
  // A lost connection fails its queries, which is report enough. Unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

async function prepare(pool: pg.Pool, where: string): Promise<void> {
  let client: pg.PoolClient | undefined;
  try {
    client = await pool.connect();
    await migrate(client);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `Cannot use ${where} (${causeOf(error)}). Check that it is running and that DATABASE_URL is right.`,
    );
  } finally {
    client?.release();
  }
}
