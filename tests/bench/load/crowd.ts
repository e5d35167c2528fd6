import { setTimeout as pause } from 'node:timers/promises';
import { RACE_DIMENSIONS } from '@raiders/engine';
import { LIMITS } from '@raiders/protocol';
import { Tally } from '../../support/racer.ts';
import { until } from '../../support/until.ts';
import { defer } from '../cleanup.ts';
import type { Server } from './servers.ts';

export const LINK_MS = 500;
export const LINKS_PER_RACE = (RACE_DIMENSIONS.large.rows * RACE_DIMENSIONS.large.cols) / 2;
/** Between a race's last link and the next board: the wait for late moves, then the countdown. */
export const REST_MS = LIMITS.lagAllowanceMs + LIMITS.countdownMs;
export const RACE_MS = LINKS_PER_RACE * LINK_MS + REST_MS;

/** Seats two players, who race until the crowd stops. */
export type SeatTable = (crowd: Crowd) => Promise<void>;

/** The players of one server, and what they have seen of it. */
export class Crowd extends Tally {
  /** How long each table took to be seated. */
  readonly seatingMs: number[] = [];
  /** Times that a newcomer was told to try again. */
  toldBusy = 0;
  /** Lost sockets, refusals, and tables that could not be seated. */
  readonly faults: string[] = [];
  readonly #stop = new AbortController();
  /** Closes each open table. */
  readonly tables = new Set<() => void>();

  constructor(
    readonly server: Server,
    readonly players: number,
    private readonly table: SeatTable,
  ) {
    super();
    defer(() => this.leave());
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  get stopped(): boolean {
    return this.signal.aborted;
  }

  /** Takes one race's time, so that from then on races begin and end at an even rate. */
  async arrive(): Promise<void> {
    const began = performance.now();
    for (let seated = 0; seated < this.players && !this.stopped; seated += 2) {
      this.addTable();
      await pause(Math.max(0, began + (RACE_MS * (seated + 2)) / this.players - performance.now()));
    }
  }

  addTable(): void {
    if (!this.stopped) this.table(this).catch((error: unknown) => this.faults.push(String(error)));
  }

  /** Stops linking, and gives the links in flight time to be answered. */
  async stop(): Promise<void> {
    this.#stop.abort();
    await until(() => this.unanswered === 0, 10_000).catch(() => {});
  }

  leave(): void {
    this.#stop.abort();
    this.tables.forEach((close) => close());
    this.tables.clear();
  }
}
