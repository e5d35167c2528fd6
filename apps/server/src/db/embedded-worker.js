// Plain JavaScript, because a worker thread starts without the TypeScript loader.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';

/** @type {{ folder: string, socketPath: string }} */
const { folder, socketPath } = workerData;

// Made aside and renamed, so that a kill during the first start leaves no half-made database.
if (!existsSync(folder)) {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, folder);
}

const db = await PGlite.create(folder);
// The pool has one connection, but its replacement can arrive before the old one has gone.
const server = new PGLiteSocketServer({ db, path: socketPath, maxConnections: 4 });
await server.start();

parentPort?.once('message', async () => {
  await server.stop();
  await db.close();
  parentPort?.postMessage('closed');
});
parentPort?.postMessage('ready');
