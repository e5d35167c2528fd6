import {
  applyMigration,
  CREATE_HISTORY,
  migrate,
  readMigrations,
} from '@raiders/server/db/migrate';
import pg from 'pg';
import { defer } from '../cleanup.ts';
import { startDatabase } from '../load/servers.ts';
import { atMost, show, type Options, type Row } from '../report.ts';

const RELEASED_MIGRATIONS = 2;
const RUNS_PER_PLAYER = 25;

/** Upgrades a database of release 1. At worst, as here, every run earns a row on a board of times. */
export async function measureMigration({ rows }: Options): Promise<Row[]> {
  const client = new pg.Client(await startDatabase());
  await client.connect();
  defer(() => client.end());
  await client.query(CREATE_HISTORY);
  for (const migration of readMigrations().slice(0, RELEASED_MIGRATIONS))
    await applyMigration(client, migration);

  const id = (number: string) => `left(md5((${number})::text), 16)`;
  const runs = `FROM generate_series(0, ${rows - 1}) AS n`;
  const [player, board] = [id(`n / ${RUNS_PER_PLAYER}`), `'level-' || 1 + n % ${RUNS_PER_PLAYER}`];
  await client.query(`
    SET session_replication_role = replica;
    INSERT INTO "Player" (id, name, "nameKey", avatar, "createdAt")
      SELECT ${player}, 'Raider ' || n, 'raider ' || n, 1, now() ${runs} WHERE n % ${RUNS_PER_PLAYER} = 0;
    INSERT INTO "Run" (id, "matchId", seat, kind, "playerId", log, open, result)
      SELECT ${id('n')}, ${id('n')}, 0, 'player', ${player}, repeat(E'12345 link 12 34\\n', 40), false,
        jsonb_build_object('timeMs', 30000 + (random() * 200000)::int, 'score', '{"flawless": 6000}'::jsonb) ${runs};
    INSERT INTO "RankedRun" SELECT ${id('n')}, ${player}, ${board}, n % 40000, now() ${runs};
    INSERT INTO "Best" SELECT "playerId", board, true, score, "achievedAt", "runId" FROM "RankedRun";
    RESET session_replication_role`);
  await client.query('VACUUM ANALYZE');
  await client.query('CHECKPOINT');

  const began = performance.now();
  await migrate(client);
  const seconds = (performance.now() - began) / 1000;
  const filled = await client.query('SELECT FROM "Best" WHERE points IS NOT NULL');
  if (filled.rowCount !== rows) throw new Error(`The migration made ${filled.rowCount} rows`);
  return [atMost(`Migrating ${show(rows)} ranked runs`, seconds, 60, ' s')];
}
