import type { FastifyBaseLogger } from 'fastify';

/** Work that no request waits for. Failures are logged, and a stop waits for what is running. */
export class Jobs {
  #timers: NodeJS.Timeout[] = [];
  #running = new Set<Promise<unknown>>();

  constructor(private readonly log: FastifyBaseLogger) {}

  /** Never rejects. */
  run(name: string, work: () => unknown): Promise<unknown> {
    const job = (async () => work())()
      .catch((err: unknown) => this.log.warn({ err }, `${name} failed`))
      .finally(() => this.#running.delete(job));
    this.#running.add(job);
    return job;
  }

  /** A turn is skipped while the last one is still running. */
  every(ms: number, name: string, work: () => unknown): void {
    let busy = false;
    const turn = () => {
      if (busy) return;
      busy = true;
      void this.run(name, work).then(() => (busy = false));
    };
    this.#timers.push(setInterval(turn, ms));
  }

  async stop(): Promise<void> {
    this.#timers.forEach(clearInterval);
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
