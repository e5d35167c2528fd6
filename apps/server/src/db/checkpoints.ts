// Stands in for PostgreSQL's checkpointer, which PGlite lacks.
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import type { Pool } from 'pg';
import { databaseFolder } from './data-folder.ts';
import { fileLocks } from './locks.ts';

export const CHECKPOINT_MS = 1000;
/** All queries wait during a checkpoint, so we make many small ones. */
const MOST_LOG_BYTES = 8 * 2 ** 20;

/**
 * The lock is taken on a file that always exists, since a new file might be created by the wrong
 * user.
 */
const lockFileOf = (dataDir: string) => join(databaseFolder(dataDir), 'PG_VERSION');

/** Without this, the write-ahead log grows for ever. */
export async function checkpointIfDue(pool: Pool, dataDir: string): Promise<void> {
  const { rowCount } = await pool.query(
    'SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > $1',
    [MOST_LOG_BYTES],
  );
  if (!rowCount) return;
  const { tryLock } = await fileLocks();
  const file = await open(lockFileOf(dataDir), 'r+');
  try {
    if (tryLock(file.fd)) await pool.query('CHECKPOINT');
  } finally {
    await file.close();
  }
}

/**
 * Stops the process that runs this database from checkpointing, and so from discarding its log,
 * during `work`.
 */
export async function withoutCheckpoints<T>(dataDir: string, work: () => Promise<T>): Promise<T> {
  const { waitForLock } = await fileLocks();
  const file = await open(lockFileOf(dataDir), 'r');
  try {
    await waitForLock(file.fd, { shared: true });
    return await work();
  } finally {
    await file.close();
  }
}
