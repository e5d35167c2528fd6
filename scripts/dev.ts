// Runs the server and Vite side by side. Both reload when a source changes. Arguments go to Vite.
import { spawn } from 'node:child_process';
import { readConfig } from '../apps/server/src/ops/config.ts';

// Vite passes requests on to this port, and does not read `.env` for it.
const env = { ...process.env, PORT: String(readConfig(process.env, '.env').port) };

const server = spawn(
  process.execPath,
  ['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false', 'apps/server/src/main.ts'],
  { env, stdio: ['ignore', 'pipe', 'inherit'] },
);
// Only its log lines: the address to open is the one that Vite prints, not the server's.
server.stdout.setEncoding('utf8').on('data', (text: string) => {
  for (const line of text.split('\n')) if (line.startsWith('{')) console.log(line);
});

const vite = spawn(
  process.execPath,
  ['node_modules/vite/bin/vite.js', 'dev', '--clearScreen=false', ...process.argv.slice(2)],
  { env, cwd: 'apps/web', stdio: ['ignore', 'inherit', 'inherit'] },
);

const children = [server, vite];
const stop = () => children.forEach((child) => child.kill());
for (const child of children) child.on('exit', stop);
process.on('SIGINT', stop).on('SIGTERM', stop).on('SIGHUP', stop);
