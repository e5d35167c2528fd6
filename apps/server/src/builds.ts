// Each build has a folder of its own in dist/, and a process locks the one that it runs from. So a
// clone can be pulled and built again beside a running server.
import { closeSync, existsSync, openSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileLocks } from './db/locks.ts';
import { BUILD_DIR } from './ops/paths.ts';

export const BUILD_LOCK = 'lock';

/** On a system without locks, no build is ever removed. */
const loadLocks = () => fileLocks().catch(() => null);

/** Keeps this process's build from being removed, until the process ends. */
export async function holdBuild(): Promise<void> {
  const lock = join(BUILD_DIR, BUILD_LOCK);
  if (existsSync(lock)) (await loadLocks())?.tryLock(openSync(lock, 'r'), { shared: true });
}

export async function removeIdleBuilds(dist: string, newest: string): Promise<void> {
  const locks = await loadLocks();
  for (const name of readdirSync(dist)) {
    const lock = join(dist, name, BUILD_LOCK);
    if (name === newest || !locks || !existsSync(lock)) continue;
    const file = openSync(lock, 'r+');
    const isIdle = locks.tryLock(file);
    closeSync(file);
    if (isIdle) rmSync(join(dist, name), { recursive: true });
  }
}
