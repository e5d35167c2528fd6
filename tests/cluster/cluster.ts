import { startPostgres } from '../support/postgres.ts';
import { startProcess } from '../support/process.ts';
import { freePort } from '../support/programs.ts';
import { startTcpProxy } from '../support/proxy.ts';
import { startRedis } from '../support/redis.ts';

const METRICS_TOKEN = 'for the fault suite';

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
export type Node = Awaited<ReturnType<typeof newNode>>;

/** A built server that can be started again on the same port. */
export async function newNode(settings: Record<string, string>) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const lives: Awaited<ReturnType<typeof startProcess>>[] = [];
  return {
    port,
    url,
    async start() {
      lives.push(await startProcess({ ...settings, METRICS_TOKEN, PORT: String(port) }));
    },
    /** Resolves with the exit code. */
    stop: async (signal?: NodeJS.Signals) => lives.at(-1)?.stop(signal),
    signal: (signal: NodeJS.Signals) => lives.at(-1)?.child.kill(signal),
    output: () => lives.map((life) => life.output()).join(''),
    health: async () => (await fetch(`${url}/healthz`)).status,
    async metric(name: string): Promise<number> {
      const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
      const text = await (await fetch(`${url}/metrics`, { headers })).text();
      return Number(new RegExp(`^raiders_${name} (.+)`, 'm').exec(text)?.[1]);
    },
  };
}

/** Two nodes on one PostgreSQL and one Redis, behind a balancer that deals connections in turn. */
export async function startCluster() {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  // The racers are programs, whose races would otherwise go unrated.
  const settings = { DATABASE_URL: postgres.url, REDIS_URL: redis.url, MIN_MS_PER_LINK: '0' };
  const nodes = [await newNode(settings), await newNode(settings)] as const;
  const balancer = await startTcpProxy(nodes.map(({ port }) => port));

  async function close() {
    balancer.close();
    await Promise.all(nodes.map((node) => node.stop('SIGKILL')));
    await Promise.all([postgres.remove(), redis.stop()]);
  }
  // Together, so that they also race to migrate the empty database.
  for (const start of await Promise.allSettled(nodes.map((node) => node.start()))) {
    if (start.status === 'rejected') await close().then(() => Promise.reject(start.reason));
  }
  return { postgres, redis, nodes, balancer, close };
}
