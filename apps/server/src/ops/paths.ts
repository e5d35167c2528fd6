import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This code runs both from its source and from the bundle, at different depths. */
function findRoot(folder: string): string {
  const found = existsSync(join(folder, 'prisma', 'migrations')) || dirname(folder) === folder;
  return found ? folder : findRoot(dirname(folder));
}

const ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));

export const MIGRATIONS_DIR = join(ROOT, 'prisma', 'migrations');
export const EMPTY_DATABASE = join(ROOT, 'prisma', 'generated', 'empty-database.tar.gz');
export const WEB_DIR = join(ROOT, 'dist', 'web');

/** A path as it was typed where no shell expands `~`: in `.env`, after `=`, or on Windows. */
export const pathOf = (typed: string): string => resolve(typed.replace(/^~(?=$|[/\\])/, homedir));
