// A backup on disk: the lines of a snapshot, gzipped.
import { createReadStream, existsSync } from 'node:fs';
import { mkdtemp, open, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { syncFolder } from '../db/sync.js';
import { causeOf, codeOf, SetupError } from '../ops/errors.ts';
import { damaged } from './load.ts';

/** A backup holds password hashes, so only its owner may read it. */
const OWNER_ONLY = 0o600;
const GZIP_SIGNATURE = Buffer.from([0x1f, 0x8b]);

/** A temporary place where a backup is written until it is complete. */
export interface Draft {
  /** Private, on the backup's own disk, and removed afterwards. */
  readonly folder: string;
  /** Stops the work, and leaves nothing behind. */
  readonly signal?: AbortSignal;
  write(lines: AsyncIterable<string>): Promise<void>;
}

/** `mkdtemp` adds six characters. */
const DRAFT_NAME = /^(.+)\.part-\w{6}$/;

/** Removes drafts that killed backups left behind: those of one file, or all if none is given. */
export async function removeDrafts(folder: string, file?: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const [, of] = DRAFT_NAME.exec(name) ?? [];
    if (of && of === (file ?? of)) await rm(join(folder, name), { recursive: true, force: true });
  }
}

/**
 * Writes to a draft and then renames it, so that a file under the given name is always complete.
 */
export async function writeBackup(
  file: string,
  fill: (draft: Draft) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const unwritable = (error: unknown): never => {
    throw new SetupError(
      `Cannot write ${file} (${codeOf(error)}). Choose a folder that you can write to and that has room.`,
    );
  };
  if (existsSync(file))
    throw new SetupError(`${file} exists already. Remove it, or choose another name.`);
  await removeDrafts(dirname(file), basename(file)).catch(unwritable);
  const folder = await mkdtemp(`${file}.part-`).catch(unwritable);
  const draft = join(folder, 'backup.gz');

  async function write(lines: AsyncIterable<string>) {
    const handle = await open(draft, 'wx', OWNER_ONLY).catch(unwritable);
    async function store(chunks: AsyncIterable<Buffer>) {
      for await (const chunk of chunks) await handle.appendFile(chunk).catch(unwritable);
      await handle.sync().catch(unwritable);
    }
    await pipeline(terminated(lines, signal), createGzip(), store).finally(() => handle.close());
  }

  try {
    await fill({ folder, signal, write });
    await rename(draft, file).catch(unwritable);
    await syncFolder(dirname(file));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function* terminated(lines: AsyncIterable<string>, signal?: AbortSignal) {
  for await (const line of lines) {
    signal?.throwIfAborted();
    yield `${line}\n`;
  }
}

/**
 * Avoids `readline`, which in some versions of Node also splits at Unicode separators that JSON
 * strings may hold.
 */
export async function* readLines(file: string): AsyncGenerator<string> {
  let rest = '';
  try {
    // Some browsers unzip what they download.
    const isZipped = GZIP_SIGNATURE.equals(await buffer(createReadStream(file, { end: 1 })));
    const text = (isZipped ? createGunzip() : new PassThrough()).setEncoding('utf8');
    createReadStream(file)
      .on('error', (error) => text.destroy(error))
      .pipe(text);
    for await (const chunk of text as AsyncIterable<string>) {
      const lines = chunk.split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      yield* lines;
    }
  } catch (error) {
    if (codeOf(error).startsWith('Z_')) throw damaged(causeOf(error));
    throw new SetupError(`Cannot read ${file} (${codeOf(error)}). Give the path of a backup file.`);
  }
  if (rest) yield rest;
}
