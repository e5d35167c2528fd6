import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { findRedis, freePort } from './programs.ts';
import { until } from './until.ts';

/** A throw-away Redis or Valkey on a free loopback port. It stores nothing. */
export async function startRedis() {
  const program = findRedis();
  if (!program) throw new Error('Redis is not installed');
  const port = await freePort();

  let child: ChildProcess | undefined;
  const redis = {
    port,
    url: `redis://127.0.0.1:${port}`,
    async start() {
      const args = ['--port', String(port), '--bind', '127.0.0.1', '--save', ''];
      child = spawn(program, args, { cwd: tmpdir() });
      let output = '';
      child.stdout?.on('data', (text) => (output += text));
      await until(() => /ready to accept connections/i.test(output));
    },
    async stop() {
      if (child?.kill('SIGKILL')) await once(child, 'exit');
    },
  };
  await redis.start();
  return redis;
}
