import pg from 'pg';
import { startEmbedded } from '../db/embedded.ts';
import { cannotUse, type Place } from '../db/place.ts';
import { connectionStringOf, SESSION, WAIT_MS } from '../db/server.ts';

/** Unlike `openDatabase`, this migrates nothing. A transaction that `work` leaves open is undone. */
export async function withConnection<T>(
  place: Place,
  work: (client: pg.ClientBase) => Promise<T>,
  { durable = true } = {},
): Promise<T> {
  const embedded = place.databaseUrl ? null : await startEmbedded(place.dataDir, { durable });
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({
      connectionTimeoutMillis: WAIT_MS,
      ...(embedded?.connection ?? {
        connectionString: await connectionStringOf(place.databaseUrl ?? ''),
      }),
    });
    // A lost connection fails its queries, which is report enough.
    client.on('error', () => {});
    await client.connect();
    await client.query(SESSION);
    return await work(client);
  } catch (error) {
    throw cannotUse(place, error);
  } finally {
    await client?.end();
    await embedded?.stop();
  }
}
