// Where the game's database is, and how to name it in messages for the host.
import { existsSync } from 'node:fs';
import { causeOf, SetupError } from '../ops/errors.ts';
import { databaseFolder, DoesNotOpen } from './data-folder.ts';
import { DiskFull, meansDiskFull } from './disk.ts';
import { isDamage, isOutage } from './errors.ts';
import { adviceFor, hostOf } from './server.ts';

/** The server at `databaseUrl`, or else the embedded database. */
export interface DatabaseLocation {
  readonly dataDir: string;
  readonly databaseUrl?: string;
}

/** Names a database without its password. */
export function describeDatabase({ databaseUrl, dataDir }: DatabaseLocation): string {
  if (!databaseUrl) return dataDir;
  return `PostgreSQL at ${hostOf(databaseUrl)}${new URL(databaseUrl).pathname}`;
}

export const noGameIn = (location: DatabaseLocation): SetupError =>
  new SetupError(
    `There is no game in ${describeDatabase(location)}. Set DATA_DIR or DATABASE_URL as the server has it.`,
  );

/** Opening a mistyped folder would make a new, empty game there. */
export function requireFolder(location: DatabaseLocation): void {
  if (!location.databaseUrl && !existsSync(databaseFolder(location.dataDir)))
    throw noGameIn(location);
}

/** Turns an error into one line that says why the database cannot be used, and what to do. */
export function cannotUse(location: DatabaseLocation, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const complaint = `Cannot use ${describeDatabase(location)} (${causeOf(error)}).`;
  if (location.databaseUrl) return new SetupError(`${complaint} ${adviceFor(error)}`);
  if (meansDiskFull(error)) return new DiskFull(location.dataDir);
  // The embedded database drops its connection only when PostgreSQL has crashed.
  if (isDamage(error) || isOutage(error)) return new DoesNotOpen(location.dataDir, causeOf(error));
  return new SetupError(complaint);
}
