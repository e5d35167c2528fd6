// Copies an embedded database that another process is writing to, without holding it up. The copy
// opens as after a crash: the log, which is copied last, mends whatever changed along the way.
import { copyFile, mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { withoutCheckpoints } from '../db/checkpoints.ts';
import { hasRoom } from '../db/disk.ts';
import { codeOf, SetupError } from '../ops/errors.ts';
import { taken, unwritable } from './file.ts';

const LOG = 'pg_wal';

/** `copyDir` is made, used as a data folder, and removed. */
export async function withLiveCopy<T>(dataDir: string, copyDir: string, use: () => Promise<T>) {
  await mkdir(copyDir, { mode: 0o700 }).catch((error: unknown) => {
    throw codeOf(error) === 'EEXIST' ? taken(copyDir) : unwritable(copyDir, error);
  });
  try {
    await withoutCheckpoints(dataDir, () => copyDatabase(join(dataDir, 'postgres'), copyDir));
    return await use();
  } finally {
    await rm(copyDir, { recursive: true, force: true });
  }
}

async function copyDatabase(source: string, copyDir: string): Promise<void> {
  // Filling the disk would stop the game, if it is the same one.
  const bytes = await sizeOf(source);
  if (!(await hasRoom(copyDir, bytes))) {
    throw new SetupError(
      `This backup needs ${Math.ceil(bytes / 2 ** 20)} MB for a moment, and room to spare, at ${copyDir}. Choose a disk that has more.`,
    );
  }
  const lastCheckpoint = () => readFile(join(source, 'global', 'pg_control'));
  const before = await lastCheckpoint();
  await copyFolder(source, join(copyDir, 'postgres'));
  await copyFolder(join(source, LOG), join(copyDir, 'postgres', LOG));
  if (!before.equals(await lastCheckpoint()))
    throw new SetupError('The game started or stopped during the backup. Try again.');
}

/** A file that goes meanwhile was temporary. */
function unlessGone(error: unknown): void {
  if (codeOf(error) !== 'ENOENT') throw error;
}

async function copyFolder(source: string, target: string): Promise<void> {
  await mkdir(target);
  for (const entry of await readdir(source, { withFileTypes: true })) {
    const copy = entry.isDirectory() ? copyFolder : copyFile;
    if (entry.name !== LOG)
      await copy(join(source, entry.name), join(target, entry.name)).catch(unlessGone);
  }
}

async function sizeOf(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true }))
    bytes += (await stat(join(folder, name)).catch(unlessGone))?.size ?? 0;
  return bytes;
}
