// A backup on disk: the lines of a snapshot, gzipped.
import { createReadStream, existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { causeOf, codeOf, SetupError } from '../ops/errors.ts';
import { damaged, notABackup } from './load.ts';

/** It holds password hashes. */
const OWNER_ONLY = 0o600;

export const taken = (path: string) =>
  new SetupError(`${path} exists already. Remove it, or choose another name.`);

export const unwritable = (file: string, error: unknown) =>
  new SetupError(
    `Cannot write ${file} (${codeOf(error)}). Choose a folder that you can write to and that has room.`,
  );

/** Written aside and renamed, so that a file under the given name is always whole. */
export async function writeLines(file: string, lines: AsyncIterable<string>): Promise<void> {
  const draft = `${file}.part`;
  const handle = await open(draft, 'wx', OWNER_ONLY).catch((error: unknown) => {
    throw codeOf(error) === 'EEXIST' ? taken(draft) : unwritable(file, error);
  });
  try {
    if (existsSync(file)) throw taken(file);
    await pipeline(terminated(lines), createGzip(), async (chunks: AsyncIterable<Buffer>) => {
      for await (const chunk of chunks) {
        await handle.appendFile(chunk).catch((error: unknown) => {
          throw unwritable(file, error);
        });
      }
    });
    await handle.sync();
    await rename(draft, file);
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}

async function* terminated(lines: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const line of lines) yield `${line}\n`;
}

/** Not through `readline`, which in some versions of Node also breaks at separators that JSON allows. */
export async function* readLines(file: string): AsyncGenerator<string> {
  const text = createGunzip().setEncoding('utf8');
  createReadStream(file)
    .on('error', (error) => text.destroy(error))
    .pipe(text);
  let rest = '';
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      const lines = chunk.split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      yield* lines;
    }
  } catch (error) {
    if (causeOf(error) === 'incorrect header check') throw notABackup();
    if (codeOf(error).startsWith('Z_')) throw damaged(causeOf(error));
    throw new SetupError(`Cannot read ${file} (${codeOf(error)}). Give the path of a backup file.`);
  }
  if (rest) yield rest;
}
