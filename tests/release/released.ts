import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../support/storage.ts';

const run = promisify(execFile);

/** A released commit from this repository's history, installed and built in a folder of its own. */
export async function buildRelease(commit: string) {
  const root = mkdtempSync(join(tmpdir(), 'raiders-release-'));
  await run('git', ['archive', '--output', join(root, 'release.tar'), commit], { cwd: ROOT });
  await run('tar', ['-xf', 'release.tar'], { cwd: root });
  // Vitest sets NODE_ENV, under which the web app would be built for development.
  await run(process.execPath, ['scripts/launch.js', 'build'], {
    cwd: root,
    env: { ...process.env, NODE_ENV: 'production' },
  });

  const load = (path: string) => import(join(root, path));
  const protocol = await load('packages/protocol/src/index.ts');
  const client = await load('packages/client/src/index.ts');
  return {
    root,
    protocol,
    client,
    engine: await load('packages/engine/src/index.ts'),
    ...(await load('tests/support/player.ts')),
    ...(await load('tests/support/race.ts')),
    ...(await load('tests/support/process.ts')),

    remove: () => rmSync(root, { recursive: true, force: true }),
  };
}
