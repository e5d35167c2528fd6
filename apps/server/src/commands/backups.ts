import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { withConnection } from '../backups/connection.ts';
import { readLines, writeBackup, type Draft } from '../backups/file.ts';
import { writeFromCopy } from '../backups/live-copy.ts';
import { loadSnapshot } from '../backups/load.ts';
import { HISTORY, listTables, readSnapshot } from '../backups/snapshot.ts';
import { databaseFolder, DoesNotOpen } from '../db/data-folder.ts';
import { DiskFull } from '../db/disk.ts';
import {
  describeDatabase,
  noGameIn,
  requireFolder,
  type DatabaseLocation,
} from '../db/location.ts';
import { FolderInUse, lockFolder } from '../db/locks.ts';
import { syncFolder } from '../db/sync.js';
import { DatabaseUrl, type Config } from '../ops/config.ts';
import { SetupError } from '../ops/errors.ts';
import { stopSignal } from '../ops/signals.ts';

export async function backup(config: Config, file: string): Promise<string> {
  requireFolder(config);
  const signal = stopSignal();
  const fill = (draft: Draft) =>
    withSnapshot(config, draft.write).catch((error: unknown) => {
      if (!(error instanceof FolderInUse || error instanceof DiskFull)) throw error;
      return writeFromCopy(config.dataDir, draft);
    });
  await writeBackup(file, fill, signal).catch((error: unknown) => {
    throw signal.aborted ? new SetupError('Stopped. No backup was written.') : error;
  });
  return `Backed up ${describeDatabase(config)} to ${file}. Keep it private: it holds password hashes.`;
}

export async function restore(config: Config, file: string): Promise<string> {
  try {
    return `Restored ${await loadSnapshot(config, readLines(file))} rows into ${describeDatabase(config)}.`;
  } catch (error) {
    if (error instanceof DoesNotOpen) return replaceDamaged(config.dataDir, file);
    throw error;
  }
}

/** The old files are moved only once the backup has loaded, and are never deleted. */
async function replaceDamaged(dataDir: string, file: string): Promise<string> {
  const unlock = await lockFolder(dataDir);
  const folder = databaseFolder(dataDir);
  const draft = join(dataDir, 'restoring');
  const removeDraft = () => rm(draft, { recursive: true, force: true });
  try {
    await removeDraft();
    const rows = await loadSnapshot({ dataDir: draft }, readLines(file));
    const aside = `${folder}.damaged-${Date.now()}`;
    await rename(folder, aside);
    await rename(databaseFolder(draft), folder);
    await syncFolder(dataDir);
    return `Restored ${rows} rows into ${dataDir}. The files that did not open are in ${aside}; delete them once all is well.`;
  } finally {
    await removeDraft();
    unlock();
  }
}

/**
 * Copies the embedded database to a PostgreSQL server. It reads the data folder even if
 * DATABASE_URL is set.
 */
export async function move({ dataDir, databaseUrl }: Config, typedUrl?: string): Promise<string> {
  const target = { dataDir, databaseUrl: typedUrl ? urlWithoutSecret(typedUrl) : databaseUrl };
  if (!target.databaseUrl)
    throw new SetupError('Set DATABASE_URL to the server, in .env or the environment, first.');
  requireFolder({ dataDir });
  const rows = await withSnapshot({ dataDir }, (lines) => loadSnapshot(target, lines));
  const next = typedUrl ? 'Set DATABASE_URL to use it.' : 'The game uses it from now on.';
  return `Copied ${rows} rows to ${describeDatabase(target)}. ${next} ${dataDir} is as it was.`;
}

function urlWithoutSecret(typed: string): string {
  const { data: url, error } = DatabaseUrl.safeParse(typed);
  if (!url) throw new SetupError(`Give ${error?.issues[0]?.message}.`);
  const { password, searchParams } = new URL(url);
  if (!password && !searchParams.has('password')) return url;
  throw new SetupError(
    'Other users of a computer can see a command line, so it takes no password. Put that URL in .env as DATABASE_URL, and run "move" alone.',
  );
}

function withSnapshot<T>(
  location: DatabaseLocation,
  use: (lines: AsyncGenerator<string>) => Promise<T>,
) {
  return withConnection(location, async (client) => {
    if (!(await listTables(client)).includes(HISTORY)) throw noGameIn(location);
    return use(readSnapshot(client));
  });
}
