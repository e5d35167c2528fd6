import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This code runs both from its source and from a build, which has its own copy of all it reads. */
function findRoot(folder: string): string {
  const found = existsSync(join(folder, 'prisma', 'migrations')) || dirname(folder) === folder;
  return found ? folder : findRoot(dirname(folder));
}

const ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));
const NEWEST_BUILD = join(ROOT, 'dist', 'newest');

export const MIGRATIONS_DIR = join(ROOT, 'prisma', 'migrations');
export const EMPTY_DATABASE = join(ROOT, 'prisma', 'generated', 'empty-database.tar.gz');
/** The build that is running or, when the source is, the newest one. */
export const BUILD_DIR = existsSync(NEWEST_BUILD)
  ? join(ROOT, 'dist', readFileSync(NEWEST_BUILD, 'utf8'))
  : ROOT;
export const WEB_DIR = join(BUILD_DIR, 'web');

/** Resolves a path, expanding `~`, which no shell does in `.env`, after `=`, or on Windows. */
export const pathOf = (typed: string): string => resolve(typed.replace(/^~(?=$|[/\\])/, homedir));

/** Formats a command for the host to type, in the way that this process was started. */
export function commandLine(...words: string[]): string {
  const program = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'treasure-raiders';
  return [program, ...words.map(quoted)].join(' ');
}

function quoted(word: string): string {
  if (process.platform === 'win32') return /^[\w=:.\\-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w=:./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
