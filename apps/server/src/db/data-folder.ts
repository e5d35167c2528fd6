// The layout of DATA_DIR.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../ops/errors.ts';
import { commandLine } from '../ops/paths.ts';

export const databaseFolder = (dataDir: string): string => join(dataDir, 'postgres');
export const backupsFolder = (dataDir: string): string => join(dataDir, 'backups');

/**
 * An automatic backup is named by its UTC time, without the colons that Windows forbids, and its
 * reason.
 */
const BACKUP_NAME = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-([\w-]+)\.gz$/;

export function backupPath(dataDir: string, madeAt: number, occasion: string): string {
  const time = new Date(madeAt).toISOString().replace(/:|\.\d+/g, '');
  return join(backupsFolder(dataDir), `${time}-${occasion}.gz`);
}

/** Lists the automatic backups, newest first. Any other file in the folder is the host's own. */
export function listBackups(dataDir: string) {
  const folder = backupsFolder(dataDir);
  const names = existsSync(folder) ? readdirSync(folder).sort().reverse() : [];
  return names.flatMap((name) => {
    const [, hour, minute, second, occasion] = BACKUP_NAME.exec(name) ?? [];
    const madeAt = Date.parse(`${hour}:${minute}:${second}Z`);
    return occasion ? [{ path: join(folder, name), madeAt, occasion }] : [];
  });
}

export class DoesNotOpen extends SetupError {
  constructor(
    dataDir: string,
    readonly reason: string,
  ) {
    const [newest] = listBackups(dataDir);
    const restore = commandLine('restore', newest?.path ?? 'FILE', `--data-dir=${dataDir}`);
    const advice = /EACCES|EPERM|permission denied/i.test(reason)
      ? 'Check that its files belong to this user. If they do, restore'
      : 'Restore';
    super(
      `The database in ${dataDir} does not open (${reason}). ${advice} ${newest ? 'the newest backup' : 'a backup'}, which sets these files aside, with: ${restore}`,
    );
  }
}
