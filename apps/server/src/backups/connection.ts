import pg from 'pg';
import { startEmbedded } from '../db/embedded.ts';
import { cannotUse, type DatabaseLocation } from '../db/location.ts';
import { connectionStringOf, SESSION, WAIT_MS } from '../db/server.ts';

/** Unlike `openDatabase`, this migrates nothing. A transaction that `work` leaves open is undone. */
export async function withConnection<T>(
  location: DatabaseLocation,
  work: (client: pg.ClientBase) => Promise<T>,
  { durable = true } = {},
): Promise<T> {
  const embedded = location.databaseUrl ? null : await startEmbedded(location.dataDir, { durable });
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({
      connectionTimeoutMillis: WAIT_MS,
      ...(embedded?.connection ?? {
        connectionString: await connectionStringOf(location.databaseUrl ?? ''),
      }),
    });
    // A lost connection already fails its queries, so the event can be ignored.
    client.on('error', () => {});
    await client.connect();
    await client.query(SESSION);
    return await work(client);
  } catch (error) {
    throw cannotUse(location, error);
  } finally {
    await client?.end();
    await embedded?.stop();
  }
}
