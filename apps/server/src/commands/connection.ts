import { existsSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { startEmbedded } from '../db/embedded.ts';
import { cannotUse, connectionStringOf, SESSION, WAIT_MS } from '../db/server.ts';
import type { Config } from '../ops/config.ts';
import { SetupError } from '../ops/errors.ts';

export type Place = Pick<Config, 'databaseUrl' | 'dataDir'>;

/** Names a database without its password. */
export function describe({ databaseUrl, dataDir }: Place): string {
  if (!databaseUrl) return dataDir;
  const { host, pathname } = new URL(databaseUrl);
  return `PostgreSQL at ${host}${pathname}`;
}

export const noGameIn = (place: Place): SetupError =>
  new SetupError(
    `There is no game in ${describe(place)}. Set DATA_DIR or DATABASE_URL as the server has it.`,
  );

/** Opening a mistyped folder would make a new, empty game there. */
export function requireFolder(place: Place): void {
  if (!place.databaseUrl && !existsSync(join(place.dataDir, 'postgres'))) throw noGameIn(place);
}

/** Unlike `openDatabase`, this migrates nothing. A transaction that `work` leaves open is undone. */
export async function withConnection<T>(
  place: Place,
  work: (client: pg.ClientBase) => Promise<T>,
): Promise<T> {
  const embedded = place.databaseUrl ? null : await startEmbedded(place.dataDir);
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({
      connectionTimeoutMillis: WAIT_MS,
      ...(embedded?.connection ?? {
        connectionString: connectionStringOf(place.databaseUrl ?? ''),
      }),
    });
    // A lost connection fails its queries, which is report enough.
    client.on('error', () => {});
    await client.connect();
    await client.query(SESSION);
    return await work(client);
  } catch (error) {
    throw cannotUse(describe(place), error);
  } finally {
    await client?.end();
    await embedded?.stop();
  }
}
