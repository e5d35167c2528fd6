import { Refusal } from '@raiders/protocol';
import type { Health } from '../ops/health.ts';

/** Fewer than the pool's ten connections, so that a crowd at the door never holds up a race. */
const AT_ONCE = 6;

/** Lets requests at the database a few at a time. The rest wait in line, and a full line refuses. */
export class Admission {
  #running = 0;
  readonly #line: (() => void)[] = [];

  constructor(
    private readonly health: Health,
    private readonly longestLine: number,
  ) {}

  get waiting(): number {
    return this.#line.length;
  }

  async run<T>(work: () => Promise<T>): Promise<T> {
    if (this.health.isAway && !(await this.health.check())) throw new Refusal('unavailable');
    if (this.#running < AT_ONCE) this.#running++;
    else if (this.#line.length >= this.longestLine) throw new Refusal('unavailable');
    else await new Promise<void>((enter) => this.#line.push(enter));
    try {
      if (this.health.isAway) throw new Refusal('unavailable');
      return await work();
    } finally {
      const next = this.#line.shift();
      if (next) next();
      else this.#running--;
    }
  }
}
