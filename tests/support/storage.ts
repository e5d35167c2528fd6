import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startEmbedded } from '@raiders/server/db/embedded';
import { createDatabase } from './postgres.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const PGLITE = join(ROOT, 'node_modules/@electric-sql/pglite/dist/pglite.wasm');

export interface Storage {
  readonly settings: { DATA_DIR: string; DATABASE_URL: string };
  remove(): void;
}

/**
 * Each embedded database would compile and optimise PGlite again, which takes most of its start.
 * V8 shares that work among threads for as long as one of them keeps the module.
 */
let pglite: Promise<WebAssembly.Module> | undefined;

/** An empty database: on the server at TEST_POSTGRES_URL if that is set, or else embedded. */
export async function createStorage(serverUrl = process.env.TEST_POSTGRES_URL): Promise<Storage> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'raiders-data-'));
  const DATABASE_URL = serverUrl ? await createDatabase(serverUrl) : '';
  if (!serverUrl) {
    await (pglite ??= WebAssembly.compile(readFileSync(PGLITE)));
    cpSync(await embeddedTemplate(), DATA_DIR, { recursive: true });
  }
  return {
    settings: { DATA_DIR, DATABASE_URL },
    remove: () => rmSync(DATA_DIR, { recursive: true, force: true }),
  };
}

/** PGlite takes seconds to make its first files, so they are made once and copied. */
async function embeddedTemplate(): Promise<string> {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const cache = join(ROOT, 'node_modules', '.cache');
  const template = join(cache, `pglite-${dependencies['@electric-sql/pglite']}`);
  if (existsSync(template)) return template;

  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(`${template}-`);
  await (await startEmbedded(draft)).stop();
  // Another test file may have finished its own draft first.
  if (existsSync(template)) rmSync(draft, { recursive: true });
  else renameSync(draft, template);
  return template;
}
