// Fills gaps in how PGlite handles its files: syncing them, and keeping them private and complete.
import {
  chmodSync,
  existsSync,
  fdatasyncSync,
  fsyncSync,
  mkdirSync,
  readdirSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { CAN_SYNC_FOLDERS } from './sync.js';

/**
 * The part of Emscripten's file system that is extended here.
 * @typedef {{ nfd: number, node: { isFolder: boolean } }} Stream
 * @typedef {object} NativeFiles
 * @property {{ fsync?(stream: Stream): void }} stream_ops
 * @property {{ setattr(node: unknown, change: { mode?: number }): void }} node_ops
 * @property {(work: () => void) => void} tryFSOperation
 */

/** Emscripten has no `fsync` for Node's files, and so reports success without doing anything. */
export class SyncingFS extends NodeFS {
  /** @override @type {NodeFS['init']} */
  async init(pg, options) {
    const { emscriptenOpts } = await super.init(pg, options);
    emscriptenOpts.preRun?.push((module) => {
      const { NODEFS } = /** @type {{ NODEFS: NativeFiles }} */ (/** @type {unknown} */ (module));
      NODEFS.stream_ops.fsync = ({ nfd, node }) =>
        NODEFS.tryFSOperation(() => {
          if (!node.isFolder) fdatasyncSync(nfd);
          else if (CAN_SYNC_FOLDERS) fsyncSync(nfd);
        });
      // It has no umask either, so files that PostgreSQL creates with `fopen` would be writable by
      // all.
      const { setattr } = NODEFS.node_ops;
      NODEFS.node_ops.setattr = (node, change) =>
        setattr(node, change.mode ? { ...change, mode: change.mode & ~0o077 } : change);
    });
    return { emscriptenOpts };
  }
}

/** PostgreSQL needs these even while they are empty, and many ways of copying drop empty folders. */
// prettier-ignore
const OFTEN_EMPTY = [
  'pg_commit_ts', 'pg_dynshmem', 'pg_logical/mappings', 'pg_logical/snapshots',
  'pg_multixact/members', 'pg_multixact/offsets', 'pg_notify', 'pg_replslot', 'pg_serial',
  'pg_snapshots', 'pg_stat', 'pg_stat_tmp', 'pg_subtrans', 'pg_tblspc', 'pg_twophase',
];

/** @param {string} folder */
export function prepareFolder(folder) {
  // PGlite would take the folder for a new one, and make an empty database over it.
  if (!existsSync(join(folder, 'PG_VERSION'))) throw new Error('PG_VERSION is missing');
  for (const name of OFTEN_EMPTY) mkdirSync(join(folder, name), { recursive: true });
  // The game has its own lock, and PostgreSQL refuses one that a power cut has left empty.
  rmSync(join(folder, 'postmaster.pid'), { force: true });
  makePrivate(folder);
}

/**
 * PGlite unpacks its first files writable by everybody.
 * @param {string} folder
 */
function makePrivate(folder) {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) makePrivate(join(folder, entry.name));
    else if (entry.isFile()) chmodSync(join(folder, entry.name), 0o600);
  }
}
