import { DiskFull } from '../db/disk.ts';
import { FolderInUse } from '../db/locks.ts';
import { DatabaseUrl, type Config } from '../ops/config.ts';
import { SetupError } from '../ops/errors.ts';
import { describe, noGameIn, requireFolder, withConnection, type Place } from './connection.ts';
import { readLines, writeLines } from './file.ts';
import { withLiveCopy } from './live-copy.ts';
import { loadSnapshot } from './load.ts';
import { HISTORY, listTables, readSnapshot } from './snapshot.ts';

export async function backup(config: Config, file: string): Promise<string> {
  const write = (place: Place) => withSnapshot(place, (lines) => writeLines(file, lines));
  await write(config).catch((error: unknown) => {
    if (!(error instanceof FolderInUse || error instanceof DiskFull)) throw error;
    const copy = { dataDir: `${file}.copy`, databaseUrl: undefined };
    return withLiveCopy(config.dataDir, copy.dataDir, () => write(copy));
  });
  return `Backed up ${describe(config)} to ${file}. Keep it private: it holds password hashes.`;
}

export async function restore(config: Config, file: string): Promise<string> {
  const rows = await loadSnapshot(config, readLines(file));
  return `Restored ${rows} rows into ${describe(config)}.`;
}

/** Reads the data folder even if DATABASE_URL has been set already. */
export async function move({ dataDir }: Config, databaseUrl: string): Promise<string> {
  const mistake = DatabaseUrl.safeParse(databaseUrl).error?.issues[0]?.message;
  if (mistake) throw new SetupError(`Give ${mistake}.`);
  const target = { dataDir, databaseUrl };
  const rows = await withSnapshot({ dataDir, databaseUrl: undefined }, (lines) =>
    loadSnapshot(target, lines),
  );
  return `Copied ${rows} rows to ${describe(target)}. Set DATABASE_URL to use it. ${dataDir} is as it was.`;
}

function withSnapshot<T>(place: Place, use: (lines: AsyncGenerator<string>) => Promise<T>) {
  requireFolder(place);
  return withConnection(place, async (client) => {
    if (!(await listTables(client)).includes(HISTORY)) throw noGameIn(place);
    return use(readSnapshot(client));
  });
}
