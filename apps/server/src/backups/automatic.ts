// The backups that the embedded database gets without anybody asking.
import { mkdir, rm } from 'node:fs/promises';
import { backupPath, backupsFolder, listBackups } from '../db/data-folder.ts';
import type { Database } from '../db/database.ts';
import type { BeforeUpgrade } from '../db/migrate.ts';
import type { Config } from '../ops/config.ts';
import { SetupError } from '../ops/errors.ts';
import { DAY_MS, HOUR_MS, type WallClock } from '../ops/time.ts';
import { removeDrafts, writeBackup, type Draft } from './file.ts';
import { requireSpace, writeFromCopy } from './live-copy.ts';
import { readSnapshot } from './snapshot.ts';

const DAILY = 'daily';
/** A backup is heavy work, so one that failed is not tried again at once. */
const RETRY_MS = HOUR_MS;

type Settings = Pick<Config, 'dataDir' | 'databaseUrl' | 'backupsKept'>;

/**
 * Only the embedded database is backed up automatically. A PostgreSQL server's owner does their
 * own.
 */
const keepsBackups = ({ databaseUrl, backupsKept }: Settings) => !databaseUrl && backupsKept > 0;

/** If this backup fails, the upgrade does not run, since migrations cannot be undone. */
export function backUpBeforeUpgrade(settings: Settings): BeforeUpgrade {
  return async (client, next) => {
    if (!keepsBackups(settings)) return;
    const file = await keepBackup(settings, Date.now(), `before-${next.name}`, async (draft) => {
      await requireSpace(settings.dataDir, draft, 1);
      await draft.write(readSnapshot(client));
    }).catch((error: unknown) => {
      if (!(error instanceof SetupError)) throw error;
      throw new SetupError(`The database is backed up before an upgrade. ${error.message}`);
    });
    console.log(`Upgrading the database. It is kept as it was in ${file}`);
  };
}

/** Returns a job to run often. It makes a backup whenever the newest one is a day old. */
export function dailyBackups(settings: Settings, db: Database, clock: WallClock) {
  let triedAt = -Infinity;
  return async (signal?: AbortSignal): Promise<void> => {
    const now = clock.now();
    if (!keepsBackups(settings) || now - triedAt < RETRY_MS) return;
    // A time in the future comes from a clock that was wrong, and must not put backups off.
    if (listBackups(settings.dataDir).some(({ madeAt }) => Math.abs(now - madeAt) < DAY_MS)) return;
    if (await isUnused(db, settings.dataDir)) return;
    triedAt = now;
    const fill = (draft: Draft) => writeFromCopy(settings.dataDir, draft);
    await keepBackup(settings, now, DAILY, fill, signal).catch((error: unknown) => {
      if (!signal?.aborted) throw error;
    });
  };
}

/**
 * Backups of a database that nobody has used would push out those of an earlier game in its folder.
 * One whose last player has left still needs them, to push out the backups that hold that player.
 */
async function isUnused({ prisma }: Database, dataDir: string): Promise<boolean> {
  if (await prisma.player.findFirst({ select: { id: true } })) return false;
  const [{ createdAt }] = await prisma.$queryRaw<[{ createdAt: number }]>`
    SELECT extract(epoch FROM min(finished_at))::float8 * 1000 AS "createdAt" FROM _prisma_migrations`;
  return !listBackups(dataDir).some(
    ({ occasion, madeAt }) => occasion === DAILY && madeAt > createdAt,
  );
}

async function keepBackup(
  { dataDir, backupsKept }: Settings,
  now: number,
  occasion: string,
  fill: (draft: Draft) => Promise<void>,
  signal?: AbortSignal,
): Promise<string> {
  const file = backupPath(dataDir, now, occasion);
  await mkdir(backupsFolder(dataDir), { recursive: true, mode: 0o700 });
  await removeDrafts(backupsFolder(dataDir));
  await writeBackup(file, fill, signal);

  // An upgrade that fails at every start replaces its own backup, and so pushes out no others.
  const others = listBackups(dataDir).filter(({ path }) => path !== file);
  const kept = others
    .filter((other) => occasion === DAILY || other.occasion !== occasion)
    .slice(0, backupsKept - 1);
  for (const other of others) if (!kept.includes(other)) await rm(other.path);
  return file;
}
