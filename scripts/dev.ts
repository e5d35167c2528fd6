// Runs the server and Vite side by side. Both reload when a source changes.
import { spawn } from 'node:child_process';

const children = [
  spawn(
    process.execPath,
    ['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false', 'apps/server/src/main.ts'],
    { stdio: ['ignore', 'ignore', 'inherit'] },
  ),
  spawn(process.execPath, ['node_modules/vite/bin/vite.js', 'dev'], {
    cwd: 'apps/web',
    stdio: ['ignore', 'inherit', 'inherit'],
  }),
];

const stop = () => children.forEach((child) => child.kill());
for (const child of children) child.on('exit', stop);
process.on('SIGINT', stop).on('SIGTERM', stop);
