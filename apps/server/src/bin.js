#!/usr/bin/env node
// The installed command. It cannot pass Node the memory flag that `npm start` does, since BusyBox
// has no `env -S` and Windows no `sh`. So the game runs in a thread, whose heap can be chosen.
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { unsupportedNode } from './ops/node-version.js';
import { ignoreOutputErrors } from './ops/terminal.js';

if (isMainThread) {
  const complaint = unsupportedNode(process.versions.node);
  if (complaint) console.error(complaint);
  const game = new Worker(new URL(import.meta.url), {
    argv: process.argv.slice(2),
    // The young generation is three semi-spaces.
    resourceLimits: { maxYoungGenerationSizeMb: 3 * 64 },
    stdout: true,
  });
  // Not piped, since a pipe would stop for good at the first write that a full disk refuses.
  game.stdout.on('data', (text) => process.stdout.write(text));
  ignoreOutputErrors();
  game.on('message', (signal) => process.on(signal, () => game.postMessage(signal)));
  game.on('exit', (code) => (process.exitCode = code));
} else {
  // Signals reach the main thread alone, which passes on those that the game listens for.
  process.on('newListener', (name) => /^SIG/.test(String(name)) && parentPort?.postMessage(name));
  parentPort?.on('message', (signal) => process.emit(signal)).unref();
  await import(new URL('main.js', import.meta.url).href);
}
