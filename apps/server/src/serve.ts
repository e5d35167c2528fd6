import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { buildApp } from './app.ts';
import { lanUrls, localUrl } from './http/addresses.ts';
import { NO_BUS, redisBus } from './live/bus.ts';
import { databaseClock } from './db/clock.ts';
import type { Config } from './ops/config.ts';
import { openDatabase } from './db/database.ts';
import { codeOf, SetupError } from './ops/errors.ts';
import { dropDeadConnections } from './ops/health.ts';
import { createLog } from './ops/log.ts';

/** How long a stop waits for requests, and for everything. Docker kills after ten seconds. */
const REQUESTS_MS = 3000;
const STOP_MS = 9000;

/** Runs a node until the process is told to stop. */
export async function serve(config: Config): Promise<void> {
  const db = await openDatabase(config);
  new Set([db.pool, db.movePool]).forEach(dropDeadConnections);
  const clock = await databaseClock(db);
  const log = createLog(config.logLevel);
  const bus = config.redisUrl ? redisBus(config.redisUrl, log) : NO_BUS;
  const app = await buildApp({ config, db, bus, clock, log });
  try {
    await app.listen({ host: config.host, port: config.port }).catch((error: unknown) => {
      throw explainListenError(error, config);
    });
    const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
    printAddresses(config, (app.server.address() as AddressInfo).port);
    await stopped;
  } finally {
    setTimeout(() => {
      log.error('Stopping without the database, which does not answer');
      process.exit(1);
    }, STOP_MS).unref();
    await drain(app);
    bus.close();
    await db.close();
  }
}

/** Sends players to another node, and lets requests and commits in flight finish. */
async function drain(app: FastifyInstance): Promise<void> {
  // Node closes only the connections that are idle at the moment it stops listening.
  setInterval(() => app.server.closeIdleConnections(), 50).unref();
  setTimeout(() => app.server.closeAllConnections(), REQUESTS_MS).unref();
  await app.close();
}

function printAddresses({ host, publicUrl }: Config, port: number): void {
  const lines = [`夺宝奇兵 · Treasure Raiders is at ${localUrl(host, port)}`];
  for (const url of lanUrls(host, port)) lines.push(`  On your network: ${url}`);
  if (publicUrl) lines.push(`  For everyone: ${publicUrl}`);
  if (lines.length === 1)
    lines.push('  To let in friends on your network, start it with HOST=0.0.0.0.');
  console.log(lines.join('\n'));
}

function explainListenError(error: unknown, { host, port }: Config): unknown {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return new SetupError(`Port ${port} is taken. Stop what uses it, or set PORT to another.`);
    case 'EACCES':
      return new SetupError(`This user may not open port ${port}. Set PORT to 1024 or above.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new SetupError(
        `${host} is not an address of this computer. Set HOST to 127.0.0.1 or 0.0.0.0.`,
      );
    default:
      return error;
  }
}
