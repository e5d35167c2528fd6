import { DatabaseError, escapeIdentifier, type ClientBase } from 'pg';
import type { z } from 'zod';
import { describeDatabase, type DatabaseLocation } from '../db/location.ts';
import {
  applyMigration,
  CREATE_HISTORY,
  migrate,
  readMigrations,
  type Migration,
} from '../db/migrate.ts';
import { checkDatabase } from '../db/server.ts';
import { SetupError } from '../ops/errors.ts';
import { sha256 } from '../ops/random.ts';
import { withConnection } from './connection.ts';
import { Header, HISTORY, listTables, Part, Signature, VERSION } from './snapshot.ts';

type Lines = AsyncGenerator<string>;

export const damaged = (cause: string): SetupError =>
  new SetupError(`The backup is damaged (${cause}), so nothing was restored. Use another copy.`);

const notABackup = (): SetupError =>
  new SetupError('That file is not a backup. Give one that "treasure-raiders backup" wrote.');

/**
 * Rebuilds the schema that a snapshot was taken under and fills it, in one transaction. Then it
 * migrates onward, like any database of that age. Resolves with the number of rows.
 */
export async function loadSnapshot(location: DatabaseLocation, lines: Lines): Promise<number> {
  const migrations = migrationsOf((await lines.next()).value ?? '');
  return withConnection(location, async (client) => {
    await checkDatabase(client);
    await client.query('BEGIN');
    if ((await listTables(client)).length > 0) {
      throw new SetupError(
        `${describeDatabase(location)} is not empty. Use a new ${location.databaseUrl ? 'database' : 'DATA_DIR'}, which no server has started on.`,
      );
    }
    await client.query(CREATE_HISTORY);
    for (const migration of migrations) await applyMigration(client, migration);
    const rows = await withoutConstraints(client, () => fill(client, lines)).catch(
      (error: unknown) => {
        // Bad data, a broken constraint, or a table that the schema lacks.
        const inData = error instanceof DatabaseError && /^(22|23|42P01)/.test(error.code ?? '');
        throw inData ? damaged(error.message) : error;
      },
    );
    await client.query('COMMIT');
    await migrate(client);
    return rows;
  });
}

function parse<T>(schema: z.ZodType<T>, line: string): T | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/**
 * Looks up the migrations that a backup names. Their SQL comes from this release, never from the
 * file.
 */
function migrationsOf(firstLine: string): Migration[] {
  const newer = (sign: string) =>
    new SetupError(`That data has ${sign}, from a newer release. Upgrade, then try again.`);
  const signature = parse(Signature, firstLine);
  if (!signature) throw notABackup();
  if (signature.version > VERSION) throw newer(`format ${signature.version}`);
  const header = parse(Header, firstLine);
  if (!header) throw damaged('its header is unreadable');

  const known = readMigrations();
  return header.migrations.map(({ name, checksum }) => {
    const migration = known.find((one) => one.name === name);
    if (!migration) throw newer(`migration ${JSON.stringify(name)}`);
    if (sha256(migration.sql) === checksum) return migration;
    throw new SetupError(
      `Migration ${name} has changed since that data was written. Put the original file back.`,
    );
  });
}

/**
 * Triggers are off, since what they keep (the score counts) is in the snapshot already. Foreign
 * keys are checked at the end, so that the order of the tables does not matter.
 */
async function withoutConstraints<T>(client: ClientBase, work: () => Promise<T>): Promise<T> {
  const { rows } = await client.query<{ off: string; on: string }>(`
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS off,
      format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(c.oid)) AS on
    FROM pg_constraint c JOIN pg_namespace n ON n.oid = connamespace
    WHERE contype = 'f' AND nspname = current_schema()
    UNION ALL
    SELECT format('ALTER TABLE %I DISABLE TRIGGER USER', tablename),
      format('ALTER TABLE %I ENABLE TRIGGER USER', tablename)
    FROM pg_tables WHERE schemaname = current_schema()`);
  for (const { off } of rows) await client.query(off);
  const result = await work();
  for (const { on } of rows) await client.query(on);
  return result;
}

async function fill(client: ClientBase, lines: Lines): Promise<number> {
  let rows = 0;
  let ended = false;
  // Rows that a migration itself inserts are in the snapshot too.
  const tables = (await listTables(client)).filter((table) => table !== HISTORY);
  if (tables.length > 0) await client.query(`TRUNCATE ${tables.map(escapeIdentifier).join()}`);
  // Read on past the end marker, so that gzip verifies its checksum.
  for await (const line of lines) {
    const part = parse(Part, line);
    if (!part || ended) throw damaged('a line is unreadable');
    if ('table' in part) {
      const table = escapeIdentifier(part.table);
      await client.query(
        `INSERT INTO ${table} SELECT * FROM jsonb_populate_recordset(NULL::${table}, $1::jsonb->'rows')`,
        [line],
      );
      rows += part.rows.length;
    } else {
      for (const [name, last] of Object.entries(part.sequences))
        await client.query('SELECT setval($1, $2)', [escapeIdentifier(name), last]);
      ended = true;
    }
  }
  if (!ended) throw damaged('its end is missing');
  return rows;
}
