// Plain JavaScript, for the embedded database's thread too.
import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';

/** Windows cannot sync a folder, but its file system journals changes to names. */
export const CAN_SYNC_FOLDERS = process.platform !== 'win32';

/** @param {string} path @param {string} flags */
async function sync(path, flags) {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/**
 * Makes changes to a folder's entries, such as a rename, survive a power cut.
 * @param {string} folder
 */
export async function syncFolder(folder) {
  if (CAN_SYNC_FOLDERS) await sync(folder, 'r');
}

/** @param {string} folder */
export async function syncTree(folder) {
  const entries = await readdir(folder, { withFileTypes: true });
  await Promise.all(
    // Windows syncs only a file that is open for writing.
    entries.filter((one) => one.isFile()).map(({ name }) => sync(join(folder, name), 'r+')),
  );
  for (const entry of entries) if (entry.isDirectory()) await syncTree(join(folder, entry.name));
  await syncFolder(folder);
}
