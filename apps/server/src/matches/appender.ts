import { formatLog, type Entry } from '@raiders/engine';
import { Refusal } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { SqlTx } from '../db/transaction.ts';

export interface Append {
  readonly runId: string;
  /** The length that the log must have. */
  readonly head: number;
  readonly entries: readonly Entry[];
}

interface Waiting extends Append {
  resolve(appended: boolean): void;
  reject(error: unknown): void;
}

/**
 * How long moves are gathered into a batch. A statement costs as much as several links, and clients
 * predict their moves, so the delay is not felt.
 */
const GATHER_MS = 8;

// Locked rows are skipped and tried again. Waiting for one would stall every other run in the
// batch, and could deadlock with a settlement. The result lists only the appends that failed.
const APPEND = `
  WITH input AS (
    SELECT * FROM json_to_recordset($1) AS t(id text, head int, count int, lines text)
  ), locked AS MATERIALIZED (
    SELECT id FROM "Run" WHERE id = ANY(ARRAY(SELECT id FROM input)) FOR NO KEY UPDATE SKIP LOCKED
  ), appended AS (
    UPDATE "Run" SET log = log || input.lines, head = input.head + input.count
    FROM input
    WHERE "Run".id = ANY(ARRAY(SELECT id FROM locked))
      AND "Run".id = input.id AND "Run".head = input.head AND "Run".open
    RETURNING "Run".id
  )
  SELECT id, id NOT IN (SELECT id FROM locked) AND EXISTS (SELECT FROM "Run" WHERE id = input.id) AS skipped
  FROM input WHERE id NOT IN (SELECT id FROM appended)`;

const toInput = ({ runId, head, entries }: Append) => ({
  id: runId,
  head,
  count: entries.length,
  lines: formatLog(entries),
});

/** Commits the waiting entries of all runs with one statement every few milliseconds. */
export class Appender {
  readonly #waiting: Waiting[] = [];
  #scheduled = false;
  #nextBatch: Promise<void> | null = null;
  #resolveNextBatch = () => {};

  constructor(private readonly context: Context) {}

  /** Resolves just before the next statement is sent, in time to append to it. */
  nextBatch(): Promise<void> {
    this.#nextBatch ??= new Promise((resolve) => (this.#resolveNextBatch = resolve));
    this.#schedule();
    return this.#nextBatch;
  }

  /**
   * Resolves with true once committed, or false if the run has changed or closed. Rejects if the
   * queue is full.
   */
  append({ runId, head, entries }: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.length >= this.context.limits.waitingAppends)
        throw new Refusal('unavailable');
      this.#waiting.push({ runId, head, entries, resolve, reject });
      this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#scheduled || (this.#waiting.length === 0 && !this.#nextBatch)) return;
    this.#scheduled = true;
    const since = performance.now();
    setTimeout(() => {
      this.#nextBatch = null;
      this.#resolveNextBatch();
      setImmediate(() => void this.#sendBatch(since));
    }, GATHER_MS);
  }

  async #sendBatch(since: number): Promise<void> {
    const moves = this.#waiting.length;
    if (moves > 0) await this.#flush();
    this.context.capacity.noteCommit(moves, performance.now() - since);
    this.#scheduled = false;
    this.#schedule();
  }

  async #flush(): Promise<void> {
    // One statement can change a row only once, so a second append to a run waits its turn.
    const batch = new Map<string, Waiting>();
    for (const append of this.#waiting.splice(0)) {
      if (batch.has(append.runId)) this.#waiting.push(append);
      else batch.set(append.runId, append);
    }
    const appends = [...batch.values()];
    const stopTimer = this.context.metrics.appendSeconds.startTimer();
    try {
      const { rows } = await this.context.db.movePool.query<{ id: string; skipped: boolean }>({
        name: 'append',
        text: APPEND,
        values: [JSON.stringify(appends.map(toInput))],
      });
      stopTimer();
      const skipped = new Map(rows.map((row) => [row.id, row.skipped]));
      for (const append of appends) {
        if (skipped.get(append.runId)) this.#waiting.push(append);
        else append.resolve(!skipped.has(append.runId));
      }
    } catch (error) {
      for (const append of appends) append.reject(error);
    }
  }
}

/** The same append, for an entry that has to commit together with something else. */
export async function appendIn(tx: SqlTx, { runId, head, entries }: Append): Promise<boolean> {
  const changed = await tx.$executeRaw(prepared`
    UPDATE "Run" SET log = log || ${formatLog(entries)}, head = head + ${entries.length}
    WHERE id = ${runId} AND head = ${head} AND open`);
  return changed === 1;
}
