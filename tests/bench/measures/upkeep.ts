import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CHECKPOINT_MS, checkpointIfDue } from '@raiders/server/db/checkpoints';
import { openDatabase } from '@raiders/server/db/database';
import { startProcess } from '../../support/process.ts';
import { defer } from '../cleanup.ts';
import { atMost, median, note, show, sum, type Options, type Row } from '../report.ts';

const MB = 2 ** 20;
const ROWS = 100_000;

/** What the embedded database costs its host: memory at a start, the log, and checkpoints. */
export async function measureUpkeep({ seconds }: Options): Promise<Row[]> {
  const dataDir = mkdtempSync(join(tmpdir(), 'raiders-upkeep-'));
  defer(() => rmSync(dataDir, { recursive: true, force: true }));
  return [
    await peakMemory('Memory, first start', dataDir),
    await peakMemory('Memory, later start', dataDir),
    ...(await checkpoints(dataDir, seconds)),
  ];
}

/** As Linux counts it. */
async function peakMemory(measure: string, DATA_DIR: string): Promise<Row> {
  const server = await startProcess({ DATA_DIR });
  defer(server.stop);
  await fetch(`${server.url}/api/guests`, { method: 'POST' });
  const status = readFileSync(`/proc/${server.child.pid}/status`, 'utf8');
  await server.stop();
  const peak = Number(/VmHWM:\s+(\d+)/.exec(status)?.[1]) / 1024;
  return note(measure, peak, `${show(peak)} MB at its peak`);
}

/** Rows all over a large table change as fast as they can, which is far harder than any game. */
async function checkpoints(dataDir: string, seconds: number): Promise<Row[]> {
  const { pool, close } = await openDatabase({ dataDir });
  await pool.query(`CREATE TABLE churn AS SELECT id, repeat('x', 700) AS text
    FROM generate_series(1, ${ROWS}) AS id; CREATE INDEX ON churn (id); CHECKPOINT; CHECKPOINT`);
  const folder = join(dataDir, 'postgres', 'pg_wal');
  const position = async (): Promise<number> =>
    (await pool.query("SELECT (pg_current_wal_lsn() - '0/0')::float AS at")).rows[0].at;

  const [began, pausesMs, sizes] = [await position(), [] as number[], [] as number[]];
  for (let turn = 0; turn < (seconds * 1000) / CHECKPOINT_MS; turn++) {
    for (const end = performance.now() + CHECKPOINT_MS; performance.now() < end;)
      await pool.query('UPDATE churn SET text = text WHERE id = $1', [
        Math.ceil(Math.random() * ROWS),
      ]);
    sizes.push(sum(readdirSync(folder).map((name) => statSync(join(folder, name)).size)) / MB);
    const asked = performance.now();
    await checkpointIfDue(pool, dataDir);
    pausesMs.push(performance.now() - asked);
  }
  const written = ((await position()) - began) / MB;
  await close();
  return [
    atMost(
      'Largest write-ahead log',
      Math.max(...sizes),
      200,
      ' MB',
      `${show(written)} MB written`,
    ),
    atMost(
      'Longest checkpoint',
      Math.max(...pausesMs),
      100,
      ' ms',
      `a turn's median is ${show(median(pausesMs))} ms`,
    ),
  ];
}
