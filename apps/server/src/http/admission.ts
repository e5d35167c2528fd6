import type { IncomingMessage } from 'node:http';
import { Refusal, type Limits } from '@raiders/protocol';
import type { Health } from '../ops/health.ts';
import type { Jobs } from '../ops/jobs.ts';
import { asksForSocket } from './upgrades.ts';

/** Fewer than the pool's ten connections, so that a burst of requests never holds up a race. */
const AT_ONCE = 6;

type Line = { readonly since: number; readonly enter: () => void }[];
type Work<T> = (releaseSlot: () => void) => Promise<T>;

/**
 * Limits how many requests use the database at once. The rest wait in line, or are refused if the
 * line is too long.
 */
export class Admission {
  #running = 0;
  /** Sockets go first, since the clock of a game may be running while its player has none. */
  readonly #sockets: Line = [];
  readonly #requests: Line = [];

  constructor(
    private readonly health: Health,
    private readonly jobs: Jobs,
    private readonly limits: Limits,
  ) {}

  get waiting(): number {
    return this.#sockets.length + this.#requests.length;
  }

  /**
   * Work that goes on to wait in a queue of its own should call `releaseSlot` first, to let the
   * next request in.
   */
  run<T>(request: IncomingMessage, work: Work<T>): Promise<T> {
    // Closing the server waits only for connections, and a request goes on after its caller has gone.
    return this.jobs.track(this.#admit(request, work));
  }

  async #admit<T>(request: IncomingMessage, work: Work<T>): Promise<T> {
    if (this.health.isDown && !(await this.health.check())) throw new Refusal('unavailable');
    const line = asksForSocket(request) ? this.#sockets : this.#requests;
    const waits = this.#running >= AT_ONCE;
    if (!waits) this.#running++;
    else if (this.#isTooLong(line)) throw new Refusal('busy');
    else await new Promise<void>((enter) => line.push({ since: performance.now(), enter }));

    let inside = true;
    const releaseSlot = () => {
      if (inside) this.#letNextIn();
      inside = false;
    };
    try {
      const gaveUp = waits && (request.socket.destroyed || request.socket.readableEnded);
      if (gaveUp || this.health.isDown) throw new Refusal('unavailable');
      return await work(releaseSlot);
    } finally {
      releaseSlot();
    }
  }

  #isTooLong(line: Line): boolean {
    const waitedMs = performance.now() - (line[0]?.since ?? Infinity);
    return line.length >= this.limits.waitingRequests || waitedMs > this.limits.requestWaitMs;
  }

  #letNextIn(): void {
    const next = this.#sockets.shift() ?? this.#requests.shift();
    if (next) next.enter();
    else this.#running--;
  }
}
