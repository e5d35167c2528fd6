import type { FastifyBaseLogger } from 'fastify';

/** Work that no request waits for. Failures are logged, and a stop waits for what is running. */
export class Jobs {
  readonly #stop = new AbortController();
  #timers: NodeJS.Timeout[] = [];
  #running = 0;
  #onIdle = () => {};

  /** An outage fails every job at once, so those failures share a headline, and a line in the log. */
  constructor(
    private readonly log: FastifyBaseLogger,
    private readonly isOutage?: (error: unknown) => boolean,
  ) {}

  /** Aborted when the node stops. Long jobs check it between their steps. */
  get stopping(): AbortSignal {
    return this.#stop.signal;
  }

  /** Never rejects. */
  async run(name: string, work: () => unknown): Promise<void> {
    this.#running++;
    try {
      await work();
    } catch (err) {
      this.log.warn({ err, job: name }, `${this.isOutage?.(err) ? 'A job' : name} failed`);
    }
    if (--this.#running === 0) this.#onIdle();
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
    this.#stop.abort();
    this.#timers.forEach(clearInterval);
    while (this.#running > 0) await new Promise<void>((idle) => (this.#onIdle = idle));
  }
}
