// Where a game's data is, and how to speak of that to whoever runs it.
import { existsSync } from 'node:fs';
import { causeOf, SetupError } from '../ops/errors.ts';
import { databaseFolder, DoesNotOpen } from './data-folder.ts';
import { DiskFull, meansDiskFull } from './disk.ts';
import { isDamage, isOutage } from './errors.ts';
import { cureFor, hostOf } from './server.ts';

/** The server at `databaseUrl`, or else the embedded database. */
export interface Place {
  readonly dataDir: string;
  readonly databaseUrl?: string;
}

/** Names a database without its password. */
export function describe({ databaseUrl, dataDir }: Place): string {
  if (!databaseUrl) return dataDir;
  return `PostgreSQL at ${hostOf(databaseUrl)}${new URL(databaseUrl).pathname}`;
}

export const noGameIn = (place: Place): SetupError =>
  new SetupError(
    `There is no game in ${describe(place)}. Set DATA_DIR or DATABASE_URL as the server has it.`,
  );

/** Opening a mistyped folder would make a new, empty game there. */
export function requireFolder(place: Place): void {
  if (!place.databaseUrl && !existsSync(databaseFolder(place.dataDir))) throw noGameIn(place);
}

/** One line on why a database cannot be used, with the cure. */
export function cannotUse(place: Place, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const complaint = `Cannot use ${describe(place)} (${causeOf(error)}).`;
  if (place.databaseUrl) return new SetupError(`${complaint} ${cureFor(error)}`);
  if (meansDiskFull(error)) return new DiskFull(place.dataDir);
  // The embedded database drops its connection only when it has given up.
  if (isDamage(error) || isOutage(error)) return new DoesNotOpen(place.dataDir, causeOf(error));
  return new SetupError(complaint);
}
