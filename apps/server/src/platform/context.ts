import type { Limits } from '@raiders/protocol';
import type { Bus } from './bus.ts';
import type { Clock } from './clock.ts';
import type { Database } from './database.ts';
import type { Feeds } from './feeds.ts';
import type { Jobs } from './jobs.ts';
import type { Metrics } from './metrics.ts';

/** What every feature is built on. */
export interface Context {
  readonly db: Database;
  readonly bus: Bus;
  readonly feeds: Feeds;
  readonly jobs: Jobs;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly metrics: Metrics;
}
