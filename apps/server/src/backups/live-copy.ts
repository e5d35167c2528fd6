// Backs up an embedded database without pausing the game that is writing to it. We copy its files,
// and open the copy as if after a crash: the write-ahead log, copied last, repairs whatever changed
// meanwhile.
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { withoutCheckpoints } from '../db/checkpoints.ts';
import { databaseFolder, DoesNotOpen } from '../db/data-folder.ts';
import { hasSpace } from '../db/disk.ts';
import { codeOf, SetupError } from '../ops/errors.ts';
import { withConnection } from './connection.ts';
import type { Draft } from './file.ts';
import { readSnapshot } from './snapshot.ts';

const LOG = 'pg_wal';
const CHUNK_BYTES = 2 ** 20;

export async function writeFromCopy(dataDir: string, draft: Draft): Promise<void> {
  // Room for twice the database: once for the copy, and once as a generous bound for the backup.
  await requireSpace(dataDir, draft, 2);
  await withoutCheckpoints(dataDir, () => copyDatabase(databaseFolder(dataDir), draft));
  const copy = { dataDir: draft.folder };
  await withConnection(copy, (client) => draft.write(readSnapshot(client)), {
    durable: false,
  }).catch((error: unknown) => {
    // That error's advice is about the copy, which is deleted before anybody reads it.
    if (!(error instanceof DoesNotOpen)) throw error;
    throw new SetupError(`A copy of ${dataDir} does not open (${error.reason}). Try again.`);
  });
}

/** Checks for free space first, since filling the game's disk would stop the game. */
export async function requireSpace(dataDir: string, draft: Draft, copies: number): Promise<void> {
  const bytes = copies * (await sizeOf(databaseFolder(dataDir)));
  if (await hasSpace(draft.folder, bytes)) return;
  throw new SetupError(
    `A backup needs ${Math.ceil(bytes / 2 ** 20)} MB for a moment, and room to spare, in ${dirname(draft.folder)}. Make room there.`,
  );
}

async function copyDatabase(source: string, { folder, signal }: Draft): Promise<void> {
  const lastCheckpoint = () => readFile(join(source, 'global', 'pg_control'));
  const before = await lastCheckpoint();
  await copyFolder(source, databaseFolder(folder), signal);
  await copyFolder(join(source, LOG), join(databaseFolder(folder), LOG), signal);
  if (!before.equals(await lastCheckpoint()))
    throw new SetupError('The game started or stopped during the backup. Try again.');
}

/** A file that disappears during the copy was temporary. */
function unlessGone(error: unknown): void {
  if (codeOf(error) !== 'ENOENT') throw error;
}

async function copyFolder(source: string, target: string, signal?: AbortSignal): Promise<void> {
  await mkdir(target);
  for (const entry of await readdir(source, { withFileTypes: true })) {
    const copy = entry.isDirectory() ? copyFolder : copyFile;
    if (entry.name !== LOG)
      await copy(join(source, entry.name), join(target, entry.name), signal).catch(unlessGone);
  }
}

/** Uses streams, which can be aborted, and which Windows allows on a file that is in use. */
const copyFile = (source: string, target: string, signal?: AbortSignal) =>
  pipeline(createReadStream(source, { highWaterMark: CHUNK_BYTES }), createWriteStream(target), {
    signal,
  });

async function sizeOf(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true }))
    bytes += (await stat(join(folder, name)).catch(unlessGone))?.size ?? 0;
  return bytes;
}
