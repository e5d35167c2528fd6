import type { IncomingMessage } from 'node:http';
import { Refusal } from '@raiders/protocol';
import type { Health } from '../ops/health.ts';

/** Fewer than the pool's ten connections, so that a crowd at the door never holds up a race. */
const AT_ONCE = 6;

/** Lets requests at the database a few at a time. The rest wait in line, and a full line refuses. */
export class Admission {
  #running = 0;
  /** Sockets go first, since the clock of a game may be running while its player has none. */
  readonly #sockets: (() => void)[] = [];
  readonly #requests: (() => void)[] = [];

  constructor(
    private readonly health: Health,
    private readonly longestLine: number,
  ) {}

  get waiting(): number {
    return this.#sockets.length + this.#requests.length;
  }

  /** Work that goes on to wait in a queue of its own calls `stepAside`, to let the next one in. */
  async run<T>(
    { headers, socket }: IncomingMessage,
    work: (stepAside: () => void) => Promise<T>,
  ): Promise<T> {
    if (this.health.isAway && !(await this.health.check())) throw new Refusal('unavailable');
    const line = headers.upgrade ? this.#sockets : this.#requests;
    const waits = this.#running >= AT_ONCE;
    if (!waits) this.#running++;
    else if (line.length >= this.longestLine) throw new Refusal('unavailable');
    else await new Promise<void>((enter) => line.push(enter));

    let inside = true;
    const stepAside = () => {
      if (inside) this.#letNextIn();
      inside = false;
    };
    try {
      const gaveUp = waits && (socket.destroyed || socket.readableEnded);
      if (gaveUp || this.health.isAway) throw new Refusal('unavailable');
      return await work(stepAside);
    } finally {
      stepAside();
    }
  }

  #letNextIn(): void {
    const next = this.#sockets.shift() ?? this.#requests.shift();
    if (next) next();
    else this.#running--;
  }
}
