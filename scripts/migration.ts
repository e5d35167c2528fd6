// Compares the migrations with the Prisma schema, without Prisma's native engine.
//   check         fails if they differ
//   write <name>  writes the difference as a new migration
// The WebAssembly engine is an internal API of Prisma's: keep it pinned, and in this file only.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as engine from '@prisma/schema-engine-wasm/schema_engine_bg';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { readMigrations } from '../apps/server/src/db/migrate.ts';

const SCHEMA = 'prisma/schema.prisma';

async function loadEngine(): Promise<void> {
  const folder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
  const bytes = readFileSync(join(folder, 'schema_engine_bg.wasm'));
  const glue = engine as unknown as WebAssembly.ModuleImports & {
    __wbg_set_wasm(exports: unknown): void;
  };
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': glue });
  glue.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
}

/** The SQL that takes a database from the migrations to the schema, if any is needed. */
async function findDrift(): Promise<string | null> {
  await loadEngine();
  const db = await PGlite.create();
  for (const { sql } of readMigrations()) await db.exec(sql);

  const content = readFileSync(SCHEMA, 'utf8');
  const files = [{ path: SCHEMA, content }];
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(db));
  const schemaEngine = await engine.SchemaEngine.new(
    { datamodels: [[SCHEMA, content]] },
    () => {},
    adapter,
  );
  const { exitCode, stdout } = await schemaEngine.diff({
    from: { tag: 'schemaDatasource', files, configDir: 'prisma' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  await db.close();
  return exitCode === 0 ? null : stdout;
}

const [action, name = ''] = process.argv.slice(2);
if (action === 'write' && !/^\w+$/.test(name)) {
  console.error('Name the migration, as in: pnpm migration add_titles');
  process.exit(1);
}

const drift = await findDrift();
if (drift === null) console.log('The migrations match the schema.');
else if (action === 'write') {
  const folder = `prisma/migrations/${String(readMigrations().length + 1).padStart(4, '0')}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, drift);
  console.log(`Wrote ${folder}`);
} else {
  console.error(`${drift}\nThe schema has drifted from the migrations. Run: pnpm migration <name>`);
  process.exitCode = 1;
}
