import type { WallClock } from '../ops/time.ts';
import type { Database } from './database.ts';

const RESYNC_MS = 30_000;
/** One late answer would leave a new node's clock behind the others', and it would cut moves' times. */
const FIRST_READINGS = 10;

/** A monotonic clock that is offset to the database's, so that all nodes agree on the time. */
export async function databaseClock({ pool }: Database): Promise<WallClock> {
  let offset = 0;
  async function sync() {
    const asked = performance.now();
    const { rows } = await pool.query<{ ms: string }>(
      'SELECT extract(epoch FROM clock_timestamp()) * 1000 AS ms',
    );
    const answered = performance.now();
    // The database read its clock between our two readings. Change the offset only if it
    // contradicts that.
    const ms = Number(rows[0]?.ms);
    offset = Math.min(Math.max(offset, ms - answered), ms - asked);
  }
  for (let reading = 0; reading < FIRST_READINGS; reading++) await sync();
  // While the database is down, the last offset is kept.
  setInterval(() => sync().catch(() => {}), RESYNC_MS).unref();
  return { now: () => Math.floor(performance.now() + offset) };
}
