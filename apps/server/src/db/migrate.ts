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

/** Applies each missing migration in a transaction of its own. Nodes may start together. */
export async function migrate(client: ClientBase): Promise<void> {
  await client.query('SELECT pg_advisory_lock($1)', [PRISMA_LOCK]);
  await client.query(CREATE_HISTORY);
  const { rows } = await client.query<{ migration_name: string; checksum: string }>(
    'SELECT migration_name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  for (const { name, sql } of readMigrations()) {
    const applied = rows.find((row) => row.migration_name === name);
    if (applied && applied.checksum !== sha256(sql)) {
      throw new SetupError(
        `Migration ${name} has changed since it was applied. Put the original file back.`,
      );
    }
    if (applied) continue;
    await client.query('BEGIN');
    await applyMigration(client, { name, sql });
    await client.query('COMMIT');
  }
  await client.query('SELECT pg_advisory_unlock($1)', [PRISMA_LOCK]);
}

export async function applyMigration(client: ClientBase, { name, sql }: Migration): Promise<void> {
  await client.query(sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES (gen_random_uuid(), $1, $2, now(), 1)`,
    [sha256(sql), name],
  );
}
