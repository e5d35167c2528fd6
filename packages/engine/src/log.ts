import type { Command, Entry } from './types.ts';

const LINE = /^(~?)(\d+) ([a-z]+)(?: (\d+) (\d+))?(?: =([-\d,]+))?$/;

/**
 * A line per entry, so that appending text appends entries: `1200 link 3 17`. A leading `~` marks
 * a clamped time, and ` =0,4,-1,…` gives the cells after a shuffle.
 */
export function formatLog(log: readonly Entry[]): string {
  let text = '';
  for (const { command, at, clamped, shuffled } of log) {
    text += `${clamped ? '~' : ''}${at} ${formatCommand(command)}`;
    text += shuffled ? ` =${shuffled.join()}\n` : '\n';
  }
  return text;
}

export function parseLog(text: string): Entry[] {
  return text.split('\n').filter(Boolean).map(parseEntry);
}

export const sameCommand = (a: Command, b: Command): boolean =>
  formatCommand(a) === formatCommand(b);

function formatCommand(command: Command): string {
  return 'from' in command ? `${command.kind} ${command.from} ${command.to}` : command.kind;
}

function parseEntry(line: string): Entry {
  const [, clamped, at, kind, from, to, shuffled] = LINE.exec(line) ?? [];
  if (!kind) throw new Error(`"${line}" is not a log entry`);
  const command = (from ? { kind, from: Number(from), to: Number(to) } : { kind }) as Command;
  let entry: Entry = { command, at: Number(at) };
  if (clamped) entry = { ...entry, clamped: true };
  if (shuffled) entry = { ...entry, shuffled: shuffled.split(',').map(Number) };
  return entry;
}
