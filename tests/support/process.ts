import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './storage.ts';
import { until } from './until.ts';

type Settings = Record<string, string>;

/** Runs the built command with these settings alone, away from any `.env` of the checkout. */
export function spawnCommand(settings: Settings, args: string[] = [], cwd = tmpdir(), root = ROOT) {
  // These processes are too short-lived to repay optimising PGlite, which triples the CPU of a start.
  const child = spawn(process.execPath, ['--liftoff-only', join(root, 'dist', 'bin.js'), ...args], {
    cwd,
    env: settings,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const exited = once(child, 'close').then(([code]) => code as number | null);
  return {
    child,
    exited,
    output: () => output,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

/** The built server in a process of its own, once it has printed its address. */
export async function startProcess(
  settings: Settings,
  cwd?: string,
  args: string[] = [],
  root = ROOT,
) {
  const server = spawnCommand({ PORT: '0', ...settings }, args, cwd, root);
  const port = await until(() => {
    if (server.child.exitCode !== null)
      throw new Error(`The server did not start: ${server.output()}`);
    return /is at http:\S+:(\d+)/.exec(server.output())?.[1];
  }, 90_000);
  return { ...server, port, url: `http://127.0.0.1:${port}` };
}
