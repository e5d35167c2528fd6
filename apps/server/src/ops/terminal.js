// Plain JavaScript, for the installed command's main thread too.
import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { isMainThread } from 'node:worker_threads';

/** Keeps the process running if its terminal is closed or its log's disk is full. */
export function ignoreOutputErrors() {
  process.stdout.on('error', () => {});
  const terminals = isMainThread ? [0, 1, 2].filter(isatty) : [];
  // As it exits, Node resets each terminal that it has open, and aborts if one has gone.
  process.on('exit', () => terminals.filter((file) => !isatty(file)).forEach(closeSync));
}
