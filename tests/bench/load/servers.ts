import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BUILD_DIR } from '@raiders/server/ops/paths';
import { readConfig } from '@raiders/server/ops/config';
import { openDatabase, type Database } from '@raiders/server/db/database';
import { createDatabase, startPostgres, type Postgres } from '../../support/postgres.ts';
import { createStorage } from '../../support/storage.ts';
import { until } from '../../support/until.ts';
import { defer } from '../cleanup.ts';
import { sum } from '../report.ts';

interface Usage {
  readonly cpuMicros: number;
  /** Of its PostgreSQL server, if it has one. */
  readonly databaseMicros: number;
  readonly heapBytes: number;
  readonly residentBytes: number;
}

export interface Server {
  readonly url: string;
  readonly port: string;
  readonly postgresUrl: string | undefined;
  /** With `collect`, after a full garbage collection. */
  usage(collect?: boolean): Promise<Usage>;
}

export const DATABASES = ['embedded', 'postgres'] as const;
export type DatabaseKind = (typeof DATABASES)[number];

type Settings = Record<string, string>;

/** As under `npm start`. The baseline gets it too. */
const YOUNG_HEAP = '--max-semi-space-size=64';

/** All the players come from one address. */
const ONE_ADDRESS: Settings = {
  SOCKETS_PER_ADDRESS: '1000000000',
  REQUESTS_PER_MINUTE: '1000000000',
  GUESTS_PER_HOUR: '1000000000',
  ROOMS_PER_HOUR: '1000000000',
};

/** The built server, on a database of its own that is empty but for what `fill` puts there. */
export async function startGameServer(
  database: DatabaseKind,
  settings: Settings = {},
  fill?: (db: Database) => Promise<unknown>,
): Promise<Server> {
  const postgres = database === 'postgres' ? await startDatabaseServer() : undefined;
  const storage = await createStorage(postgres?.url ?? '');
  defer(storage.remove);
  if (fill) {
    const db = await openDatabase(readConfig(storage.settings));
    await fill(db);
    await db.pool.query('ANALYZE');
    await db.close();
  }
  const env = { PORT: '0', ...storage.settings, ...ONE_ADDRESS, ...settings };
  return startProbed(join(BUILD_DIR, 'main.js'), env, postgres);
}

/** Given a PostgreSQL server, it commits moves there before it answers them. */
export async function startBareServer(postgresUrl?: string): Promise<Server> {
  const env: Settings = postgresUrl ? { DATABASE_URL: await createDatabase(postgresUrl) } : {};
  return startProbed(fileURLToPath(new URL('bare-server.js', import.meta.url)), env);
}

export const startDatabase = async (): Promise<string> => (await startDatabaseServer()).url;

async function startDatabaseServer(): Promise<Postgres> {
  const postgres = await startPostgres();
  defer(postgres.remove);
  return postgres;
}

const MICROS_A_TICK = 10_000;

/** What a PostgreSQL server has used, with its processes that have ended, as Linux counts it. */
function cpuMicrosOf({ pid }: Postgres): number {
  let ticks = 0;
  for (const entry of readdirSync('/proc').filter(Number)) {
    try {
      const stat = readFileSync(`/proc/${entry}/stat`, 'utf8');
      const fields = stat
        .slice(stat.lastIndexOf(') ') + 2)
        .split(' ')
        .map(Number);
      if (Number(entry) === pid || fields[1] === pid) ticks += sum(fields.slice(11, 15));
    } catch {
      // It ended meanwhile.
    }
  }
  return ticks * MICROS_A_TICK;
}

async function startProbed(script: string, env: Settings, postgres?: Postgres): Promise<Server> {
  const child = fork(script, {
    cwd: tmpdir(),
    env,
    execArgv: [YOUNG_HEAP, '--expose-gc', '--import', new URL('probe.js', import.meta.url).href],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  defer(() => child.kill() && once(child, 'exit'));
  let output = '';
  child.stdout?.on('data', (text) => (output = (output + text).slice(-2000)));
  const port = await until(() => {
    if (child.exitCode !== null) throw new Error(`The server did not start: ${output}`);
    return /is at http:\S+:(\d+)/.exec(output)?.[1];
  }, 90_000);

  return {
    url: `http://127.0.0.1:${port}`,
    port,
    postgresUrl: postgres?.url,
    async usage(collect = false) {
      child.send({ collect });
      const [usage] = await once(child, 'message', { signal: AbortSignal.timeout(60_000) });
      return { ...(usage as Usage), databaseMicros: postgres ? cpuMicrosOf(postgres) : 0 };
    },
  };
}
