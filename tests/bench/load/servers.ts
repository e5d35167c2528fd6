import { fork } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startPostgres } from '../../support/postgres.ts';
import { createStorage, ROOT } from '../../support/storage.ts';
import { until } from '../../support/until.ts';
import { defer } from '../cleanup.ts';

interface Usage {
  readonly cpuMicros: number;
  readonly heapBytes: number;
  readonly residentBytes: number;
}

export interface Server {
  readonly url: string;
  readonly port: string;
  /** With `collect`, after a full garbage collection. */
  usage(collect?: boolean): Promise<Usage>;
}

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

/** The built server, on an empty database of its own. */
export async function startGameServer(
  database: 'postgres' | 'embedded',
  settings: Settings = {},
): Promise<Server> {
  const storage = await createStorage(database === 'postgres' ? await startDatabase() : '');
  defer(storage.remove);
  const env = { PORT: '0', ...storage.settings, ...ONE_ADDRESS, ...settings };
  return startProbed(join(ROOT, 'dist', 'main.js'), env);
}

export const startBareServer = (): Promise<Server> =>
  startProbed(fileURLToPath(new URL('bare-server.js', import.meta.url)), {});

export async function startDatabase(): Promise<string> {
  const postgres = await startPostgres();
  defer(postgres.remove);
  return postgres.url;
}

async function startProbed(script: string, env: Settings): Promise<Server> {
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
    async usage(collect = false) {
      child.send({ collect });
      const [usage] = await once(child, 'message', { signal: AbortSignal.timeout(60_000) });
      return usage as Usage;
    },
  };
}
