import { once } from 'node:events';
import { closeSync, mkdirSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { tryLock } from 'fs-native-extensions';
import type { PoolConfig } from 'pg';
import { codeOf, SetupError } from '../ops/errors.ts';
import { newId } from '../ops/random.ts';

export interface Embedded {
  readonly connection: PoolConfig;
  stop(): Promise<void>;
}

/** Runs PGlite in a worker thread, behind a socket that only this user can open. */
export async function startEmbedded(dataDir: string): Promise<Embedded> {
  const lock = lockFolder(dataDir);
  // Not in the data folder, whose path may be too long for a socket.
  const privateDir = mkdtempSync(join(tmpdir(), 'raiders-'));
  const socketPath =
    process.platform === 'win32' ? `\\\\.\\pipe\\raiders-${newId()}` : join(privateDir, 'db');
  const worker = new Worker(new URL('./embedded-worker.js', import.meta.url), {
    workerData: { folder: join(dataDir, 'postgres'), socketPath },
    execArgv: [],
  });
  const release = async () => {
    await worker.terminate();
    rmSync(privateDir, { recursive: true, force: true });
    closeSync(lock);
  };

  try {
    await once(worker, 'message');
  } catch (error) {
    await release();
    throw new SetupError(
      `The database in ${dataDir} does not open (${String(error)}). Restore a backup into an empty DATA_DIR.`,
    );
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
    async stop() {
      worker.postMessage('close');
      await once(worker, 'message');
      await release();
    },
  };
}

/** The driver knows no named pipes, so it gets a socket that ignores the address it asks for. */
function socketTo(path: string): Socket {
  const socket = new Socket();
  const connect = socket.connect.bind(socket);
  socket.connect = () => connect(path);
  return socket;
}

/** Two processes on one folder would lose data. The system drops this lock when a process dies. */
function lockFolder(dataDir: string): number {
  let file: number;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    file = openSync(join(dataDir, 'lock'), 'a');
  } catch (error) {
    throw new SetupError(
      `Cannot write to ${dataDir} (${codeOf(error)}). Set DATA_DIR to a folder that you can write to.`,
    );
  }
  if (tryLock(file)) return file;
  closeSync(file);
  throw new SetupError(
    `Another Treasure Raiders is using ${dataDir}. Stop it, or set DATA_DIR to another folder.`,
  );
}
