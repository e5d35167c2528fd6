import type { Pool, PoolClient } from 'pg';
import type { Logger } from 'pino';

/** How long a caller waits for the database's answer. */
const PROBE_TIMEOUT_MS = 2000;
/** A database that has answered nothing for this long counts as down, not just busy. */
const HUNG_MS = 5000;
/** Longer than any transaction may last. */
const DEAD_CONNECTION_MS = 12_000;

/** Tracks whether the database answers. Concurrent callers share one probe. */
export class Health {
  #failure: unknown;
  #probe: { readonly sentAt: number; readonly answer: Promise<boolean> } | null = null;
  #answeredAt = 0;
  readonly #onRelease = (error: unknown) => {
    if (!error) this.#answeredAt = performance.now();
  };

  constructor(
    private readonly db: { readonly pool: Pool; probe(): Promise<void> },
    private readonly log: Logger,
  ) {
    db.pool.on('release', this.#onRelease);
  }

  close(): void {
    this.db.pool.off('release', this.#onRelease);
  }

  /** Why the last probe failed, if it did. */
  get failure(): unknown {
    return this.#failure;
  }

  get isDown(): boolean {
    const silentSince = Math.max(this.#probe?.sentAt ?? Infinity, this.#answeredAt);
    return Boolean(this.#failure) || performance.now() - silentSince > HUNG_MS;
  }

  /** Never rejects, and never hangs with the database. */
  check(): Promise<boolean> {
    return (this.#probe ??= { sentAt: performance.now(), answer: this.#ask() }).answer;
  }

  #ask(): Promise<boolean> {
    return new Promise((answer) => {
      const timer = setTimeout(answer, PROBE_TIMEOUT_MS, false);
      const settle = (err?: unknown) => {
        if (err) this.log.error({ err }, 'The database is away');
        else if (this.#failure) this.log.warn('The database is back');
        this.#failure = err;
        this.#probe = null;
        clearTimeout(timer);
        answer(!err);
      };
      this.db.probe().then(() => settle(), settle);
    });
  }
}

/**
 * Closes connections that hang. If a database vanishes silently, they would fill the pool for many
 * minutes.
 */
export function dropDeadConnections(pool: Pool): void {
  const acquiredAt = new Map<PoolClient, number>();
  pool.on('acquire', (client) => acquiredAt.set(client, performance.now()));
  pool.on('release', (_, client) => acquiredAt.delete(client));
  setInterval(() => {
    for (const [client, since] of acquiredAt)
      if (performance.now() - since > DEAD_CONNECTION_MS) void client.end();
  }, 1000).unref();
}
