// Plain JavaScript, because a worker thread starts without the TypeScript loader.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { prepareFolder, SyncingFS } from './embedded-files.js';
import { syncFolder, syncTree } from './sync.js';

/** @type {{ folder: string, socketPath: string, emptyDatabase: string, durable: boolean }} */
const { folder, socketPath, emptyDatabase, durable } = workerData;

const SETTINGS = [
  // The system caches the files too, and a checkpoint has at most this much to write.
  'shared_buffers=32MB',
  // How much used log is kept to be written over.
  'min_wal_size=32MB',
  'max_wal_size=64MB',
  // PGlite turns syncing off, and its `fdatasync` does nothing.
  `fsync=${durable}`,
  'wal_sync_method=fsync',
];

const options = {
  startParams: [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ['-c', setting])],
  /** After a fatal error PGlite would spin for ever, so report it and exit. @param {string} line */
  onStderr(line) {
    const [, cause] = /^[^\t[]+\[\d+\] (?:PANIC|FATAL): +(.*)/.exec(line) ?? [];
    if (!cause) return false;
    parentPort?.postMessage({ cause });
    process.exit(1);
  },
};

// Made aside and renamed, so that a kill or a power cut during the first start leaves no half-made database.
if (!existsSync(folder)) {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  const loadDataDir = new Blob([readFileSync(emptyDatabase)], { type: 'application/gzip' });
  await (await PGlite.create(draft, { ...options, loadDataDir })).close();
  await syncTree(draft);
  renameSync(draft, folder);
  await syncFolder(dirname(folder));
  // Exit to free this thread's memory. The next thread opens the database.
  process.exit();
}

prepareFolder(folder);
const db = await PGlite.create({ ...options, fs: new SyncingFS(folder) });
// The pool has one connection, but its replacement can arrive before the old one has gone.
const server = new PGLiteSocketServer({ db, path: socketPath, maxConnections: 4 });
await server.start();

parentPort?.once('message', async () => {
  await server.stop();
  await db.close();
  process.exit();
});
parentPort?.postMessage('ready');
