import pg from 'pg';

/** From sending each query until its rows are in, summed. */
export async function timeQueries(work: () => Promise<unknown>): Promise<number> {
  const driver = pg.Client.prototype as unknown as { query(...parts: unknown[]): unknown };
  const { query } = driver;
  let totalMs = 0;
  driver.query = function (...parts) {
    const sentAt = performance.now();
    (this as pg.Client)
      .setMaxListeners(0)
      .once('drain', () => (totalMs += performance.now() - sentAt));
    return query.apply(this, parts);
  };
  await work().finally(() => (driver.query = query));
  return totalMs;
}
