import type { IncomingMessage } from 'node:http';
import { Refusal, type Limits } from '@raiders/protocol';
import type { Health } from '../ops/health.ts';
import { asksForSocket } from './upgrades.ts';

/** Fewer than the pool's ten connections, so that a crowd at the door never holds up a race. */
const AT_ONCE = 6;

type Line = { readonly since: number; readonly enter: () => void }[];

/** Lets requests at the database a few at a time. The rest wait in line, unless that is too long. */
export class Admission {
  #running = 0;
  /** Sockets go first, since the clock of a game may be running while its player has none. */
  readonly #sockets: Line = [];
  readonly #requests: Line = [];

  constructor(
    private readonly health: Health,
    private readonly limits: Limits,
  ) {}

  get waiting(): number {
    return this.#sockets.length + this.#requests.length;
  }

  /** Work that goes on to wait in a queue of its own calls `stepAside`, to let the next one in. */
  async run<T>(request: IncomingMessage, work: (stepAside: () => void) => Promise<T>): Promise<T> {
    if (this.health.isAway && !(await this.health.check())) throw new Refusal('unavailable');
    const line = asksForSocket(request) ? this.#sockets : this.#requests;
    const waits = this.#running >= AT_ONCE;
    if (!waits) this.#running++;
    else if (this.#isTooLong(line)) throw new Refusal('busy');
    else await new Promise<void>((enter) => line.push({ since: performance.now(), enter }));

    let inside = true;
    const stepAside = () => {
      if (inside) this.#letNextIn();
      inside = false;
    };
    try {
      const gaveUp = waits && (request.socket.destroyed || request.socket.readableEnded);
      if (gaveUp || this.health.isAway) throw new Refusal('unavailable');
      return await work(stepAside);
    } finally {
      stepAside();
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
