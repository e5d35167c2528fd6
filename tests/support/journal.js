// Preloaded into a server. Notes each change that its database thread makes under DATA_DIR, and
// each sync, as a line of JOURNAL. `power.ts` makes from those what a power cut could leave.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { relative } from 'node:path';
import { isMainThread } from 'node:worker_threads';

const { DATA_DIR = '', JOURNAL = '' } = process.env;

/** @param {keyof typeof fs} name @param {(result: any, ...args: any[]) => void} listener */
function after(name, listener) {
  const original = /** @type {Function} */ (fs[name]);
  Object.assign(fs, {
    [name](/** @type {unknown[]} */ ...args) {
      const result = original(...args);
      listener(result, ...args);
      return result;
    },
  });
}

if (!isMainThread) {
  const journal = fs.openSync(JOURNAL, 'a');
  const { writeSync } = fs;
  /** @type {Map<number, string>} */
  const paths = new Map();

  /** @param {string} kind @param {string | number} target */
  function note(kind, target, more = {}) {
    const path = typeof target === 'number' ? paths.get(target) : target;
    if (!path?.startsWith(DATA_DIR)) return;
    const stats =
      typeof target === 'number'
        ? fs.fstatSync(target)
        : fs.statSync(path, { throwIfNoEntry: false });
    const change = { kind, path: relative(DATA_DIR, path), inode: stats?.ino, ...more };
    writeSync(journal, `${JSON.stringify(change)}\n`);
  }

  after('openSync', (file, path, flags) => {
    paths.set(file, String(path));
    if (typeof flags === 'number' && flags & fs.constants.O_TRUNC)
      note('truncate', file, { at: 0 });
  });
  after('closeSync', (_, file) => paths.delete(file));
  after('writeFileSync', (_, path) => note('create', path));
  after('mkdirSync', (_, path) => note('mkdir', path));
  after('renameSync', (_, from, to) => note('rename', from, { to: relative(DATA_DIR, to) }));
  after('writeSync', (length, file, bytes, offset, _, at) => {
    if (!ArrayBuffer.isView(bytes)) return;
    const data = Buffer.from(bytes.buffer, bytes.byteOffset + offset, length).toString('base64');
    note('write', file, { at, data });
  });
  for (const name of /** @type {const} */ (['unlinkSync', 'rmdirSync']))
    after(name, (_, path) => note('remove', path));
  for (const name of /** @type {const} */ (['truncateSync', 'ftruncateSync']))
    after(name, (_, target, at) => note('truncate', target, { at }));
  for (const name of /** @type {const} */ (['fsyncSync', 'fdatasyncSync']))
    after(name, (_, file) => note('sync', file));
  syncBuiltinESMExports();
}
