import { Refusal } from '@raiders/protocol';
import type { FastifyBaseLogger } from 'fastify';

/** Work that no request waits for. Failures are logged, and a stop waits for what is running. */
export class Jobs {
  readonly #stop = new AbortController();
  #timers: NodeJS.Timeout[] = [];
  #running = 0;
  #onIdle = () => {};

  /** An outage fails every job at once. Those failures get one message, so that they are logged once. */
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
      if (err !== this.stopping.reason)
        this.log.warn({ err, job: name }, `${this.isOutage?.(err) ? 'A job' : name} failed`);
    }
    this.#finishOne();
  }

  /** Makes a stop wait for work that is not a job. Its caller gets the result or the error. */
  track<T>(work: Promise<T>): Promise<T> {
    this.#running++;
    return work.finally(() => this.#finishOne());
  }

  /** Repeats a job, but never starts it while it is still running. */
  every(ms: number, name: string, work: () => unknown): void {
    let busy = false;
    const start = () => {
      if (busy) return;
      busy = true;
      void this.run(name, work).then(() => (busy = false));
    };
    this.#timers.push(setInterval(start, ms));
  }

  async stop(): Promise<void> {
    this.#stop.abort(new Refusal('unavailable'));
    this.#timers.forEach(clearInterval);
    while (this.#running > 0) await new Promise<void>((idle) => (this.#onIdle = idle));
  }

  #finishOne(): void {
    if (--this.#running === 0) this.#onIdle();
  }
}
