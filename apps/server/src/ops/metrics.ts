import { timingSafeEqual } from 'node:crypto';
import { Refusal } from '@raiders/protocol';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { sha256 } from './random.ts';

/** What a node counts as it works. Gauges cost nothing until they are scraped. */
export class Metrics {
  readonly #registry = new Registry();

  readonly entries = new Counter({
    name: 'raiders_entries_committed_total',
    help: "Players' log entries that this node has committed",
    registers: [this.#registry],
  });
  readonly appendSeconds = new Histogram({
    name: 'raiders_append_seconds',
    help: 'The time that the database took to commit a batch of entries',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.#registry],
  });
  readonly refusals = new Counter({
    name: 'raiders_refusals_total',
    help: 'Refused requests and socket messages',
    labelNames: ['code'],
    registers: [this.#registry],
  });

  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `raiders_${name}`,
      help,
      registers: [this.#registry],
      collect() {
        this.set(read());
      },
    });
  }

  /** Serves `/metrics` to whoever presents the token. */
  serve(app: FastifyInstance, token: string): void {
    collectDefaultMetrics({ register: this.#registry });
    const digest = (text: string) => Buffer.from(sha256(text));
    app.get('/metrics', { schema: { hide: true } }, (request, reply) => {
      const given = /^Bearer +(.*)/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
      if (!timingSafeEqual(digest(given), digest(token))) {
        void reply.header('www-authenticate', 'Bearer');
        throw new Refusal('no-session', 'Send METRICS_TOKEN as a bearer token.');
      }
      void reply.type(this.#registry.contentType).header('cache-control', 'no-store');
      return this.#registry.metrics();
    });
  }
}
