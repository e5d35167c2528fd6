// File locks, which the operating system releases when their process dies.
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, SetupError } from '../ops/errors.ts';
import { DiskFull, meansDiskFull } from './disk.ts';
import { syncFolder } from './sync.js';

export class FolderInUse extends SetupError {
  constructor(dataDir: string) {
    super(
      `Another Treasure Raiders is using ${dataDir}. Stop it, or set DATA_DIR to another folder.`,
    );
  }
}

/** Loaded only when needed, since it has no build for Alpine. */
export const fileLocks = () =>
  import('fs-native-extensions').catch(() => {
    throw new SetupError(
      'The embedded database cannot lock its folder on this system, as on Alpine. Set DATABASE_URL, or use Debian, macOS or Windows.',
    );
  });

/**
 * Locks the data folder, since two processes on it would lose data. Returns the function that
 * unlocks it.
 */
export async function lockFolder(dataDir: string): Promise<() => void> {
  const { tryLock } = await fileLocks();
  let file: number;
  try {
    const made = mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    if (made) await syncFolder(dirname(made));
    // Windows does not lock a file that is open for appending alone.
    file = openSync(join(dataDir, 'lock'), 'a+', 0o600);
  } catch (error) {
    if (meansDiskFull(error)) throw new DiskFull(dataDir);
    throw new SetupError(
      `Cannot write to ${dataDir} (${codeOf(error)}). Set DATA_DIR to a folder that you can write to.`,
    );
  }
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new FolderInUse(dataDir);
}
