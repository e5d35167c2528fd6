// Only one process can open the embedded database, so a command that finds the game running asks
// the game to do the work. They talk through files in the data folder, so anybody who can write
// there may ask.
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { z } from 'zod';
import { DiskFull, meansDiskFull } from '../db/disk.ts';
import { FolderInUse } from '../db/locks.ts';
import { causeOf, codeOf, SetupError } from '../ops/errors.ts';
import { newId } from '../ops/random.ts';

export const INBOX_MS = 250;
/**
 * A request that has not started within this time is dropped, so that it cannot take effect
 * unexpectedly later.
 */
const BEGIN_MS = 10_000;
const ANSWER_MS = 2 * BEGIN_MS;

const Request = z.object({ words: z.array(z.string()), beginBy: z.number() });
const Answer = z.object({ done: z.boolean(), line: z.string() });

const inboxOf = (dataDir: string) => join(dataDir, 'inbox');

async function post(file: string, message: z.infer<typeof Request | typeof Answer>) {
  await writeFile(`${file}.part`, JSON.stringify(message));
  await rename(`${file}.part`, file);
}

/** Reads a message and removes it, if it is there. */
async function take<T>(file: string, schema: z.ZodType<T>): Promise<T | undefined> {
  const text = await readFile(file, 'utf8').catch(() => null);
  if (text === null) return undefined;
  await rm(file, { force: true });
  return schema.parse(JSON.parse(text));
}

/** Asks the running game to run a command, and resolves with the line to print. */
export async function askGame(dataDir: string, words: string[]): Promise<string> {
  const file = join(inboxOf(dataDir), newId());
  const askedAt = Date.now();
  await post(`${file}.request`, { words, beginBy: askedAt + BEGIN_MS }).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') throw new FolderInUse(dataDir);
    throw meansDiskFull(error) ? new DiskFull(dataDir) : error;
  });
  while (Date.now() < askedAt + ANSWER_MS) {
    const answer = await take(`${file}.answer`, Answer);
    if (answer?.done) return answer.line;
    if (answer) throw new SetupError(answer.line);
    await pause(INBOX_MS / 5);
  }
  throw new SetupError(
    `Another Treasure Raiders is using ${dataDir}, and does not answer. Try again, or stop it first.`,
  );
}

export async function openInbox(dataDir: string): Promise<string> {
  await mkdir(inboxOf(dataDir), { recursive: true, mode: 0o700 });
  return inboxOf(dataDir);
}

export async function answerInbox(inbox: string, work: (words: string[]) => Promise<string>) {
  for (const name of await readdir(inbox)) {
    const request = name.endsWith('.request') && (await take(join(inbox, name), Request));
    if (!request || request.beginBy < Date.now()) continue;
    const answer = await work(request.words).then(
      (line) => ({ done: true, line }),
      (error: unknown) => ({ done: false, line: causeOf(error) }),
    );
    await post(join(inbox, name.replace('.request', '.answer')), answer);
  }
}
