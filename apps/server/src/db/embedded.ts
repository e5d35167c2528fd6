import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PoolConfig } from 'pg';
import { causeOf, SetupError } from '../ops/errors.ts';
import { EMPTY_DATABASE } from '../ops/paths.ts';
import { newId } from '../ops/random.ts';
import { DiskFull, hasRoom, meansDiskFull } from './disk.ts';
import { lockFolder } from './locks.ts';

export interface Embedded {
  readonly connection: PoolConfig;
  /** Rejects while the disk is full. Starts the database again if it has stopped by itself. */
  keepRunning(): Promise<void>;
  stop(): Promise<void>;
}

/** Runs PGlite in a worker thread, behind a socket that only this user can open. */
export async function startEmbedded(dataDir: string): Promise<Embedded> {
  const unlock = await lockFolder(dataDir);
  const folder = join(dataDir, 'postgres');
  // Not in the data folder, whose path may be too long for a socket.
  let privateDir: string | undefined;
  let socketPath = `\\\\.\\pipe\\raiders-${newId()}`;
  let thread: Thread;
  let stopping = false;

  async function requireRoom() {
    if (!(await hasRoom(dataDir))) throw new DiskFull(dataDir);
  }
  async function open() {
    thread = startThread(folder, socketPath);
    if (!(await thread.ready)) throw explain(await thread.ended, dataDir);
  }
  function release() {
    if (privateDir) rmSync(privateDir, { recursive: true, force: true });
    unlock();
  }

  try {
    await requireRoom();
    if (process.platform !== 'win32') {
      privateDir = mkdtempSync(join(tmpdir(), 'raiders-'));
      socketPath = join(privateDir, 'db');
    }
    const failure = !existsSync(folder) && (await startThread(folder, socketPath).ended);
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
      await requireRoom();
      if (stopping || thread.isAlive()) return;
      const { ended } = thread;
      await open();
      // Once, so that the log has the cause.
      throw new Error(`The embedded database stopped (${await ended}), and has started again`);
    },
    async stop() {
      stopping = true;
      await thread.stop();
      release();
    },
  };
}

type Thread = ReturnType<typeof startThread>;

function startThread(folder: string, socketPath: string) {
  const worker = new Worker(new URL('./embedded-worker.js', import.meta.url), {
    workerData: { folder, socketPath, emptyDatabase: EMPTY_DATABASE },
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
  meansDiskFull(cause)
    ? new DiskFull(dataDir)
    : new SetupError(
        `The database in ${dataDir} does not open (${cause}). Check that its files belong to this user, or else restore a backup into an empty DATA_DIR.`,
      );

/** The driver knows no named pipes, so it gets a socket that ignores the address it asks for. */
function socketTo(path: string): Socket {
  const socket = new Socket();
  const connect = socket.connect.bind(socket);
  socket.connect = () => connect(path);
  return socket;
}
