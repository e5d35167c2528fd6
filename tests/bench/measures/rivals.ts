import { MIDDLE_RATING } from '@raiders/engine';
import { findRecording } from '@raiders/server/ranked/pool';
import { DAY_MS } from '../../../apps/server/src/ops/time.ts';
import { startApp } from '../../support/app.ts';
import { defer } from '../cleanup.ts';
import { startDatabase, type DatabaseKind } from '../load/servers.ts';
import { atMost, median, percentile, show, type Options, type Row } from '../report.ts';

const ROUNDS = 200;
const PLAYERS = 10_000;
const RUNS_A_HEAT = 5;
const ROWS_A_STEP = 50_000;
/** Stronger than everybody else, and alone with as many of their own runs as a search looks at. */
const LONER = { playerId: 'player0', rating: 4000, runs: 2000 };

/** Runs `$1` to `$2`, with a try and a recording each. Strengths are bell-shaped about the middle. */
const FILL = `
  WITH run AS (
    SELECT n, 'run' || n AS id, 'heat' || n / ${RUNS_A_HEAT} AS heat, now() + interval '10 years' AS closes,
      n < ${LONER.runs * RUNS_A_HEAT} AND n % ${RUNS_A_HEAT} = 0 AS lone
    FROM generate_series($1::int, $2::int) n
  ), played AS (
    SELECT *, 'player' || CASE WHEN lone THEN 0 ELSE 1 + n % ${PLAYERS} END AS player FROM run
  ), heats AS (
    INSERT INTO "Heat" SELECT heat, '{}', '', closes FROM run WHERE n % ${RUNS_A_HEAT} = 0
  ), matches AS (
    INSERT INTO "Match" (id, setup, rules, board, "startsAt") SELECT id, '{}', '{}', '', now() FROM run
  ), runs AS (
    INSERT INTO "Run" (id, "matchId", seat, kind, "playerId", open) SELECT id, id, 0, 'player', player, false FROM played
  ), tries AS (
    INSERT INTO "Try" ("heatId", mode, "playerId", "startedAt") SELECT heat, 'ranked', player, now() FROM played
  )
  INSERT INTO "Recording" ("runId", "heatId", "closesAt", strength, times, "recordedAt")
  SELECT id, heat, closes,
    CASE WHEN lone THEN ${LONER.rating} + 200 * (random() - 0.5) ELSE 1000 * (random() + random() + random()) END,
    ARRAY(SELECT generate_series(2500, 100000, 2500)), now()
  FROM run`;

/** The search for a recorded rival, through the server's own client. */
export async function measureRivals(database: DatabaseKind, { rows }: Options): Promise<Row[]> {
  const serverUrl = database === 'postgres' ? await startDatabase() : '';
  const { db, clock, close } = await startApp({ serverUrl, limits: { pollMs: DAY_MS } });
  defer(close);
  const find = (playerId: string, rating: number) =>
    findRecording(db.sql, { playerId, rating, endsAt: clock.now() }, Math.random);

  // As on a new server, the statement is first planned while the tables are empty.
  for (let round = 0; round < 20; round++) await find('player1', MIDDLE_RATING);
  await db.pool.query(`INSERT INTO "Player" (id, name, avatar, "createdAt")
    SELECT 'player' || n, 'Raider ' || n, 1, now() FROM generate_series(0, ${PLAYERS}) n`);
  for (let from = 0; from < rows; from += ROWS_A_STEP) {
    await db.pool.query(FILL, [from, Math.min(rows, from + ROWS_A_STEP) - 1]);
    await db.pool.query('CHECKPOINT');
  }

  async function time(label: string, finds: boolean, search: (round: number) => Promise<unknown>) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const began = performance.now();
      if (Boolean(await search(round)) !== finds) throw new Error(`${label}: a wrong answer`);
      times.push(performance.now() - began);
    }
    return atMost(label, median(times), 10, ' ms', `p99 ${show(percentile(times, 0.99))} ms`);
  }
  return [
    await time(`A rival among ${show(rows)} recordings`, true, (round) =>
      find(`player${1 + round}`, 1000 + 5 * round),
    ),
    await time('  when all in reach have been seen', false, () =>
      find(LONER.playerId, LONER.rating),
    ),
  ];
}
