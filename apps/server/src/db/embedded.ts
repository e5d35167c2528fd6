import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PoolConfig } from 'pg';
import { causeOf, codeOf, SetupError } from '../ops/errors.ts';
import { EMPTY_DATABASE } from '../ops/paths.ts';
import { newId } from '../ops/random.ts';
import { databaseFolder, DoesNotOpen } from './data-folder.ts';
import { DiskFull, hasSpace, meansDiskFull } from './disk.ts';
import { lockFolder } from './locks.ts';

export interface Embedded {
  readonly connection: PoolConfig;
  /** Rejects while the disk is full. Starts the database again if it has stopped by itself. */
  keepRunning(): Promise<void>;
  stop(): Promise<void>;
}

/** The longest path that a socket can have on macOS. Linux allows a few bytes more. */
const SOCKET_PATH_BYTES = 103;

/**
 * Runs PGlite in a worker thread, behind a socket that only this user can open. Only a copy that
 * is about to be thrown away should not be `durable`.
 */
export async function startEmbedded(dataDir: string, { durable = true } = {}): Promise<Embedded> {
  const unlock = await lockFolder(dataDir);
  const folder = databaseFolder(dataDir);
  // Not in the data folder, whose path may be too long for a socket.
  let privateDir: string | undefined;
  let socketPath = `\\\\.\\pipe\\raiders-${newId()}`;
  let thread: Thread;
  let stopping = false;

  async function requireSpace() {
    if (!(await hasSpace(dataDir))) throw new DiskFull(dataDir);
  }
  async function open() {
    thread = startThread(folder, socketPath, durable);
    if (!(await thread.ready)) throw explain(await thread.ended, dataDir);
  }
  function release() {
    if (privateDir) rmSync(privateDir, { recursive: true, force: true });
    unlock();
  }

  try {
    await requireSpace();
    if (process.platform !== 'win32') {
      privateDir = makePrivateDir();
      socketPath = join(privateDir, 'db');
      if (Buffer.byteLength(socketPath) > SOCKET_PATH_BYTES) throw badTmpdir('too long a path');
    }
    const failure = !existsSync(folder) && (await startThread(folder, socketPath, durable).ended);
    if (failure) throw explain(failure, dataDir);
    await open();
  } catch (error) {
    release();
    throw error;
  }

  return {
    connection: {
      user: 'postgres',
      ssl: false,
      stream: () => socketTo(socketPath),
      // PGlite has a single session, which each new connection inherits.
      max: 1,
      idleTimeoutMillis: 0,
      // A small sample keeps ANALYZE short, since everything waits for it.
      onConnect: (client) =>
        client.query('ROLLBACK; DEALLOCATE ALL; SET default_statistics_target = 10'),
    },
    async keepRunning() {
      await requireSpace();
      if (stopping || thread.isAlive()) return;
      const { ended } = thread;
      await open();
      // Throw once, so that the cause is logged.
      throw new Error(`The embedded database stopped (${await ended}), and has started again`);
    },
    async stop() {
      stopping = true;
      await thread.stop();
      release();
    },
  };
}

const badTmpdir = (cause: string) =>
  new SetupError(
    `The embedded database cannot make its socket in ${tmpdir()} (${cause}). Set TMPDIR to a folder that you can write to.`,
  );

function makePrivateDir(): string {
  try {
    return mkdtempSync(join(tmpdir(), 'raiders-'));
  } catch (error) {
    throw badTmpdir(codeOf(error));
  }
}

type Thread = ReturnType<typeof startThread>;

function startThread(folder: string, socketPath: string, durable: boolean) {
  const worker = new Worker(new URL('./embedded-worker.js', import.meta.url), {
    workerData: { folder, socketPath, emptyDatabase: EMPTY_DATABASE, durable },
    execArgv: [],
  });
  let failure = '';
  worker.on('error', (error) => (failure ||= causeOf(error) || JSON.stringify(error)));
  /** Resolves with what went wrong, if anything did. */
  const ended = new Promise<string>((end) => worker.on('exit', () => end(failure)));
  const ready = new Promise<boolean>((answer) => {
    worker.on('exit', () => answer(false));
    worker.on('message', (message: 'ready' | { cause: string }) => {
      if (message === 'ready') answer(true);
      else failure ||= message.cause;
    });
  });
  return {
    ready,
    ended,
    isAlive: () => worker.threadId !== -1,
    stop() {
      worker.postMessage('close');
      return ended;
    },
  };
}

const explain = (cause: string, dataDir: string): SetupError =>
  meansDiskFull(cause) ? new DiskFull(dataDir) : new DoesNotOpen(dataDir, cause);

/**
 * The driver does not support named pipes, so give it a socket that ignores the address it asks
 * for.
 */
function socketTo(path: string): Socket {
  const socket = new Socket();
  const connect = socket.connect.bind(socket);
  socket.connect = () => connect(path);
  return socket;
}
