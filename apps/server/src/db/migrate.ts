import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ClientBase } from 'pg';
import { SetupError } from '../ops/errors.ts';
import { MIGRATIONS_DIR } from '../ops/paths.ts';
import { sha256 } from '../ops/random.ts';

/** Prisma's own lock and history table, so that its tools accept a database migrated here. */
const PRISMA_LOCK = 72707369;
export const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count int NOT NULL DEFAULT 0)`;

export interface Migration {
  readonly name: string;
  readonly sql: string;
}

export function readMigrations(): Migration[] {
  return readdirSync(MIGRATIONS_DIR, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => ({
      name,
      sql: readFileSync(join(MIGRATIONS_DIR, name, 'migration.sql'), 'utf8'),
    }));
}

/** A migration that begins with this line leaves the release before it working. */
const ROLLING = '-- Safe for a rolling upgrade.';

/** Runs before a database that holds a game is changed, given the first migration that it lacks. */
export type BeforeUpgrade = (client: ClientBase, next: Migration) => Promise<void>;

/**
 * Applies each missing migration in a transaction of its own. Nodes may start together.
 * Says whether the database was empty.
 */
export async function migrate(client: ClientBase, beforeUpgrade?: BeforeUpgrade): Promise<boolean> {
  await client.query('SELECT pg_advisory_lock($1)', [PRISMA_LOCK]);
  await client.query(CREATE_HISTORY);
  const { rows: history } = await client.query<Applied>(
    'SELECT migration_name AS name, checksum, logs FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1',
  );
  const missing = missingFrom(history);
  if (missing[0] && history.length > 0) await beforeUpgrade?.(client, missing[0]);
  for (const migration of missing) {
    await client.query('BEGIN');
    await applyMigration(client, migration);
    await client.query('COMMIT');
  }
  await client.query('SELECT pg_advisory_unlock($1)', [PRISMA_LOCK]);
  return history.length === 0;
}

interface Applied {
  readonly name: string;
  readonly checksum: string;
  readonly logs: string | null;
}

/**
 * Returns the migrations still to apply. Throws if the database has one that this release does not
 * know, or one that has been edited.
 */
function missingFrom(history: Applied[]): Migration[] {
  const known = readMigrations();
  for (const { name, checksum, logs } of history) {
    const migration = known.find((one) => one.name === name);
    if (!migration && logs !== ROLLING) {
      throw new SetupError(
        `A later release has upgraded this database, with migration ${name}. Run that release again, or restore a backup from before it into a new DATA_DIR or database.`,
      );
    }
    if (migration && checksum !== sha256(migration.sql)) {
      throw new SetupError(
        `Migration ${name} has changed since it was applied. Put the original file back.`,
      );
    }
  }
  return known.filter(({ name }) => !history.some((one) => one.name === name));
}

export async function applyMigration(client: ClientBase, { name, sql }: Migration): Promise<void> {
  await client.query(sql);
  // The mark goes into the history, where a release that lacks this file can read it.
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, logs, finished_at, applied_steps_count)
     VALUES (gen_random_uuid(), $1, $2, $3, now(), 1)`,
    [sha256(sql), name, sql.startsWith(ROLLING) ? ROLLING : null],
  );
}
