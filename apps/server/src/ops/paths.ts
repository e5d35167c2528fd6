import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This code runs both from its source and from the bundle, at different depths. */
function findRoot(folder: string): string {
  const found = existsSync(join(folder, 'prisma', 'migrations')) || dirname(folder) === folder;
  return found ? folder : findRoot(dirname(folder));
}

const ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));

export const MIGRATIONS_DIR = join(ROOT, 'prisma', 'migrations');
export const WEB_DIR = join(ROOT, 'dist', 'web');
