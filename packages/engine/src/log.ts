import type { Command, Entry } from './types.ts';

const LINE =
  /^(~?)(\d+) ([a-z]+)(?: (\d+) (\d+)| ([a-z]+) (\d+))?(!?)(?: @(\d+))?(?: =([-\d,]+))?$/;

/**
 * A line per entry, so that appending text appends entries: `1200 link 3 17`. A leading `~` marks
 * a clamped entry, a `!` after the command a tailwind link or an overdue hit, ` @5300` the time
 * at which a late entry counts, and ` =0,4,-1,…` the cells after a shuffle.
 */
export function formatLog(log: readonly Entry[]): string {
  let text = '';
  for (const { command, at, countsAt, clamped, tailwind, overdue, shuffled } of log) {
    text += `${clamped ? '~' : ''}${at} ${formatCommand(command)}${tailwind || overdue ? '!' : ''}`;
    if (countsAt !== undefined) text += ` @${countsAt}`;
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
  if ('attack' in command) return `${command.kind} ${command.attack} ${command.seat}`;
  return 'from' in command ? `${command.kind} ${command.from} ${command.to}` : command.kind;
}

function parseEntry(line: string): Entry {
  const [, clamped, at, kind, from, to, attack, seat, mark, countsAt, shuffled] =
    LINE.exec(line) ?? [];
  if (!kind) throw new Error(`"${line}" is not a log entry`);
  const plain = attack ? { kind, attack, seat: Number(seat) } : { kind };
  const command = (from ? { kind, from: Number(from), to: Number(to) } : plain) as Command;
  let entry: Entry = { command, at: Number(at) };
  if (countsAt) entry = { ...entry, countsAt: Number(countsAt) };
  if (clamped) entry = { ...entry, clamped: true };
  if (mark) entry = kind === 'hit' ? { ...entry, overdue: true } : { ...entry, tailwind: true };
  if (shuffled) entry = { ...entry, shuffled: shuffled.split(',').map(Number) };
  return entry;
}
