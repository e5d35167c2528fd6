// Plain JavaScript, for the installed command's main thread too.
import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { isMainThread } from 'node:worker_threads';

/** A closed terminal or a full disk costs the log's lines, and no more. */
export function outliveOutput() {
  process.stdout.on('error', () => {});
  const terminals = isMainThread ? [0, 1, 2].filter(isatty) : [];
  // As it exits, Node resets each terminal that it has open, and aborts if one has gone.
  process.on('exit', () => terminals.filter((file) => !isatty(file)).forEach(closeSync));
}
