import type { Limits } from '@raiders/protocol';
import type { Database } from './db/database.ts';
import type { Feeds } from './live/feeds.ts';
import type { Presence } from './live/presence.ts';
import { Uptime } from './live/uptime.ts';
import type { Capacity } from './ops/capacity.ts';
import type { Jobs } from './ops/jobs.ts';
import type { Metrics } from './ops/metrics.ts';
import type { WallClock } from './ops/time.ts';

/** The plumbing that every feature is built on. */
export interface Context {
  readonly db: Database;
  readonly feeds: Feeds;
  readonly presence: Presence;
  readonly uptime: Uptime;
  readonly capacity: Capacity;
  readonly jobs: Jobs;
  readonly clock: WallClock;
  readonly limits: Limits;
  readonly nameFilter: boolean;
  readonly metrics: Metrics;
}
