// A whole database as lines of JSON: a header, batches of rows, and an end. PostgreSQL itself
// writes and reads the rows, and its catalogue lists the tables, so a new table needs nothing here.
import { escapeIdentifier, type ClientBase } from 'pg';
import { z } from 'zod';

const FORMAT = 'treasure-raiders-backup';
export const VERSION = 1;

/** The fields that every version of the format begins with. */
export const Signature = z.object({ format: z.literal(FORMAT), version: z.int() });
export const Header = Signature.extend({
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
});
export const Part = z.union([
  z.object({ table: z.string(), rows: z.array(z.unknown()) }),
  z.object({ end: z.literal(true), sequences: z.record(z.string(), z.string()) }),
]);

export const HISTORY = '_prisma_migrations';
/** These describe running processes and their sockets, which a restored game does not have. */
const TRANSIENT = ['Node', 'Presence', 'Ticket'];
const BATCH_ROWS = 500;

export async function listTables(client: ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>(
    'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1',
  );
  return rows.map(({ name }) => name);
}

/** Reads the whole database as of one moment, whatever players do meanwhile. */
export async function* readSnapshot(client: ClientBase): AsyncGenerator<string> {
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  const { rows: migrations } = await client.query(
    `SELECT migration_name AS name, checksum FROM ${HISTORY} WHERE finished_at IS NOT NULL ORDER BY 1`,
  );
  yield JSON.stringify({ format: FORMAT, version: VERSION, madeAt: new Date(), migrations });

  for (const table of await listTables(client)) {
    if (table !== HISTORY && !TRANSIENT.includes(table)) yield* readTable(client, table);
  }

  const { rows } = await client.query<[string, string]>({
    text: `SELECT sequencename, last_value FROM pg_sequences
      WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
    rowMode: 'array',
  });
  await client.query('COMMIT');
  yield JSON.stringify({ end: true, sequences: Object.fromEntries(rows) });
}

async function* readTable(client: ClientBase, table: string): AsyncGenerator<string> {
  await client.query(
    `DECLARE reading CURSOR FOR SELECT to_jsonb(t.*)::text AS json FROM ${escapeIdentifier(table)} t`,
  );
  while (true) {
    const { rows } = await client.query<{ json: string }>(`FETCH ${BATCH_ROWS} FROM reading`);
    if (rows.length === 0) break;
    yield `{"table":${JSON.stringify(table)},"rows":[${rows.map(({ json }) => json).join()}]}`;
  }
  await client.query('CLOSE reading');
}
