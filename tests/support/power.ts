// What a disk could hold after a power cut, given the changes that `journal.js` has noted.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { Random } from '@raiders/engine';

interface Change {
  readonly kind: 'write' | 'truncate' | 'sync' | 'create' | 'mkdir' | 'rename' | 'remove';
  readonly path: string;
  readonly inode?: number;
  readonly at: number;
  readonly data: string;
  readonly to: string;
  /** The journal's size in bytes once this was in it. */
  readonly end: number;
}

const BLOCK_BYTES = 4096;

export function readJournal(file: string): Change[] {
  let end = 0;
  const lines = fs.readFileSync(file, 'utf8').split('\n').slice(0, -1);
  return lines.map((line) => ({ ...JSON.parse(line), end: (end += line.length + 1) }));
}

/**
 * Applies changes to a copy of the folder as it was before them. Of what no sync has followed,
 * any blocks may be lost, and names from some moment on.
 */
export function applyAsCut(folder: string, changes: Change[], random: Random): void {
  const lastSync = new Map<unknown, number>();
  changes.forEach(({ kind, inode, path }, index) => {
    if (kind === 'sync') lastSync.set(inode, index).set(path, index);
  });
  const isSynced = (key: unknown, index: number) => (lastSync.get(key) ?? -1) > index;
  const isOfNames = ({ kind }: Change) => !['write', 'truncate', 'sync'].includes(kind);
  const safe = changes.findLastIndex(
    (one, index) => isOfNames(one) && isSynced(dirname(one.path), index),
  );
  const lastName = safe + Math.floor(random() * (changes.length - safe));
  // A third of the cuts lose everything that they may.
  const luck = Math.max(0, 1.5 * random() - 0.5);

  changes.forEach((change, index) => {
    const path = join(folder, change.path);
    const survives = () => isSynced(change.inode, index) || random() < luck;
    if (isOfNames(change)) {
      if (index <= lastName) changeName(change, path, folder);
    } else if (change.kind === 'sync' || !fs.existsSync(path)) return;
    else if (change.kind === 'write') writeBlocks(change, path, survives);
    else if (survives()) fs.truncateSync(path, change.at);
  });
}

function changeName({ kind, to }: Change, path: string, folder: string): void {
  if (kind === 'create') fs.writeFileSync(path, '');
  else if (kind === 'mkdir') fs.mkdirSync(path, { recursive: true });
  else if (kind === 'rename') fs.renameSync(path, join(folder, to));
  else fs.rmSync(path, { recursive: true });
}

function writeBlocks({ data, at }: Change, path: string, survives: () => boolean): void {
  const bytes = Buffer.from(data, 'base64');
  const file = fs.openSync(path, 'r+');
  for (let offset = 0; offset < bytes.length; offset += BLOCK_BYTES) {
    const block = bytes.subarray(offset, offset + BLOCK_BYTES);
    if (survives()) fs.writeSync(file, block, 0, block.length, at + offset);
  }
  fs.closeSync(file);
}
