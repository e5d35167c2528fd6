import type { Context } from '../context.ts';
import { Prisma } from '../generated/client.ts';
import { prepared } from './sql.ts';

const ROWS_PER_POLL = 100;

/** A table in which a row can say when it next needs attention. */
interface Deadlines {
  readonly table: string;
  readonly key: string;
  /** The indexed column with that time. */
  readonly dueAt: string;
}

/**
 * Calls `handle` for each row whose time has come, even if no socket follows it. Every node does
 * this, so `handle` must lock the row and check again that it is due.
 */
export function handleDeadlines(
  { db, clock, jobs, limits, uptime }: Context,
  name: string,
  deadlines: Deadlines,
  handle: (key: string) => Promise<void>,
): void {
  const [table, key, dueAt] = [deadlines.table, deadlines.key, deadlines.dueAt].map((one) =>
    Prisma.raw(`"${one}"`),
  );
  jobs.every(limits.pollMs, name, async () => {
    // Players who were cut off by the server get time to come back first.
    if (uptime.isCatchingUp()) return;
    const due = await db.sql.$queryRaw<{ key: string }[]>(prepared`
      SELECT ${key} AS key FROM ${table} WHERE ${dueAt} <= ${new Date(clock.now())}
      ORDER BY ${dueAt} LIMIT ${Prisma.raw(String(ROWS_PER_POLL))}`);
    for (const row of due) await jobs.run(name, () => handle(row.key));
  });
}
