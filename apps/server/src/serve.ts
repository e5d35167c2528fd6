import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { buildApp } from './app.ts';
import { backUpBeforeUpgrade, dailyBackups } from './backups/automatic.ts';
import { answerInbox, INBOX_MS, openInbox } from './commands/inbox.ts';
import { moderateIn } from './commands/moderation.ts';
import { databaseClock } from './db/clock.ts';
import { listBackups } from './db/data-folder.ts';
import { openDatabase } from './db/database.ts';
import { describeDatabase } from './db/location.ts';
import { lanUrls, localUrl } from './http/addresses.ts';
import { NO_BUS, redisBus } from './live/bus.ts';
import type { Config } from './ops/config.ts';
import { codeOf, SetupError } from './ops/errors.ts';
import { dropDeadConnections } from './ops/health.ts';
import { Jobs } from './ops/jobs.ts';
import { createLog } from './ops/log.ts';
import { commandLine } from './ops/paths.ts';
import { stopSignal } from './ops/signals.ts';
import { ignoreOutputErrors } from './ops/terminal.js';

/** How long a stop waits for everything. Docker kills after ten seconds. */
const STOP_MS = 9000;
const BACKUP_CHECK_MS = 60_000;

/** Runs a node until the process is told to stop. */
export async function serve(config: Config): Promise<void> {
  ignoreOutputErrors();
  const db = await openDatabase(config, backUpBeforeUpgrade(config));
  new Set([db.pool, db.movePool]).forEach(dropDeadConnections);
  const log = createLog(config.logLevel);
  const bus = config.redisUrl ? redisBus(config.redisUrl, log) : NO_BUS;
  const upkeep = new Jobs(log);
  let app: FastifyInstance | undefined;
  try {
    const clock = await databaseClock(db);
    app = await buildApp({ config, db, bus, clock, log, isAlone: !config.redisUrl });
    if (!config.databaseUrl) {
      const inbox = await openInbox(config.dataDir);
      upkeep.every(INBOX_MS, 'Running a command', () =>
        answerInbox(inbox, (words) => moderateIn(db, words)),
      );
      const backUp = dailyBackups(config, db, clock);
      upkeep.every(BACKUP_CHECK_MS, 'The daily backup', () => backUp(upkeep.stopping));
    }
    // Prisma loads its query compiler on first use, which would hold up every player for a moment.
    await db.prisma.player.findFirst({ select: { id: true } });
    await app.listen({ host: config.host, port: config.port }).catch((error: unknown) => {
      throw explainListenError(error, config);
    });
    const stopped = once(stopSignal(), 'abort');
    const { port } = app.server.address() as AddressInfo;
    console.log([...addressLines(config, port), ...dataLines(config, db.isNew)].join('\n'));
    await stopped;
  } finally {
    setTimeout(() => {
      log.error('Stopping without the database, which does not answer');
      process.exit(1);
    }, STOP_MS).unref();
    await Promise.all([app?.close(), upkeep.stop()]);
    bus.close();
    await db.close();
  }
}

function addressLines({ host, publicUrl }: Config, port: number): string[] {
  const lines = [`夺宝奇兵 · Treasure Raiders is at ${localUrl(host, port)}`];
  const [best, ...others] = lanUrls(host, port);
  if (best) lines.push(`  On your network: ${best}`);
  if (others.length > 0) lines.push(`  If friends cannot reach that: ${others.join('  ')}`);
  if (publicUrl) lines.push(`  For everyone: ${publicUrl}`);
  if (lines.length === 1) {
    const advice = `To let in friends on your network, start it with: ${commandLine('--lan')}`;
    lines.push(`  ${host === '0.0.0.0' ? 'This computer is on no network.' : advice}`);
  }
  return lines;
}

/** Whoever starts the game from the wrong folder should see that at once. */
function dataLines(config: Config, isNew: boolean): string[] {
  if (!isNew) return [`  Its data is in ${describeDatabase(config)}`];
  const [backup] = config.databaseUrl ? [] : listBackups(config.dataDir);
  const line = `  This is a new, empty game. Its data is in ${describeDatabase(config)}`;
  return backup ? [line, `  An earlier game has left a backup: ${backup.path}`] : [line];
}

function explainListenError(error: unknown, { host, port }: Config): unknown {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return new SetupError(
        `Port ${port} is taken. Stop what uses it, or choose another with --port or PORT.`,
      );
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
