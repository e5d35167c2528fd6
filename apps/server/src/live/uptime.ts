// Detects outages, so that they cost players nothing. The nodes share one heartbeat, and a gap in
// it is an absence: a time in which no node could commit a move.
import type { Limits } from '@raiders/protocol';
import type { Database } from '../db/database.ts';
import { prepared } from '../db/sql.ts';
import type { SqlTx } from '../db/transaction.ts';
import type { Jobs } from '../ops/jobs.ts';
import type { WallClock } from '../ops/time.ts';

interface Row {
  readonly seenAt: Date;
  readonly absentFrom: Date | null;
  readonly absentTo: Date | null;
}

/**
 * Runs in the transaction that records an absence. Whatever was due to start after `since` has not
 * been seen by anybody, and should start at `restartAt`, when its players are back.
 */
type Listener = (tx: SqlTx, since: number, restartAt: number) => Promise<void>;

export class Uptime {
  /** This node's last committed heartbeat. It knows of every absence before that. */
  seenAt = -Infinity;
  #absence = { from: -Infinity, to: -Infinity };
  #wasUp = false;
  #beating: Promise<void> | null = null;
  readonly #listeners: Listener[] = [];

  constructor(
    private readonly db: Database,
    private readonly clock: WallClock,
    jobs: Jobs,
    private readonly limits: Limits,
    private readonly isAlone: boolean,
  ) {
    jobs.every(limits.pollMs, 'The heartbeat', () => this.confirm(clock.now()));
  }

  onReturn(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /**
   * False for a node that has just woken or reconnected, and so may not know of the latest absence.
   */
  get isCurrent(): boolean {
    return this.clock.now() - this.seenAt <= this.limits.absenceMs;
  }

  /** When the last absence that this node knows of ended. */
  get returnedAt(): number {
    return this.#absence.to;
  }

  /** Resolves once a heartbeat from `time` on is committed: by default, once `isCurrent`. */
  async confirm(time = this.clock.now() - this.limits.absenceMs): Promise<void> {
    while (this.seenAt < time)
      await (this.#beating ??= this.#beat().finally(() => (this.#beating = null)));
  }

  /** Whether moves may still be on their way, for something that began at `startsAt`. */
  isCatchingUp(startsAt = -Infinity): boolean {
    return !this.isCurrent || this.clock.now() < this.catchUpEndOf(startsAt);
  }

  /** Whether an absence held up a move, which was made `at` milliseconds into its match. */
  excuses(startsAt: number, at: number, arrivedAt: number): boolean {
    const isAfterLoss = startsAt + at >= this.#absence.from - this.limits.lagAllowanceMs;
    return isAfterLoss && arrivedAt < this.catchUpEndOf(startsAt);
  }

  /** Whether the last absence overlapped this time. */
  wasAbsentBetween(from: number, to: number): boolean {
    return this.#absence.from < to && this.#absence.to > from;
  }

  /** Until when something that began at `startsAt` waits for the moves of the last absence. */
  catchUpEndOf(startsAt: number): number {
    const { to } = this.#absence;
    return startsAt < to ? to + this.limits.catchUpMs : -Infinity;
  }

  async #beat(): Promise<void> {
    const { absenceMs } = this.limits;
    // After a start or a failure, even a short gap has cut off every player, unless it is short
    // enough to be the time between another node's heartbeats.
    const afterFailureMs = this.isAlone ? 0 : absenceMs / 2;
    const longestGapMs = this.#wasUp ? absenceMs : afterFailureMs;
    this.#wasUp = false;
    let now = this.clock.now();
    let [row] = await this.db.sql.$queryRaw<Row[]>(prepared`
      INSERT INTO "Uptime" AS old (id, "seenAt") VALUES (1, ${new Date(now)})
      ON CONFLICT (id) DO UPDATE SET "seenAt" = greatest(old."seenAt", excluded."seenAt")
      WHERE old."seenAt" >= ${new Date(now - longestGapMs)} RETURNING *`);
    if (!row) {
      now = this.clock.now();
      row = await this.db.sqlTransaction((tx) => this.#recordAbsence(tx, now, longestGapMs));
    }
    const { absentFrom, absentTo } = row;
    if (absentFrom && absentTo) this.#absence = { from: +absentFrom, to: +absentTo };
    this.seenAt = now;
    this.#wasUp = true;
  }

  async #recordAbsence(tx: SqlTx, now: number, longestGapMs: number): Promise<Row> {
    const { catchUpMs, countdownMs } = this.limits;
    const [row] = await tx.$queryRaw<[Row]>(prepared`SELECT * FROM "Uptime" FOR UPDATE`);
    const since = +row.seenAt;
    // Another node has returned first.
    if (now - since <= longestGapMs) return row;

    // If the server fails again before players have caught up, the two gaps count as one absence.
    const goesOn = row.absentTo && since < +row.absentTo + catchUpMs;
    const absentFrom = goesOn ? row.absentFrom : row.seenAt;
    const absentTo = new Date(now);
    await tx.$executeRaw(prepared`
      UPDATE "Uptime" SET "seenAt" = ${absentTo}, "absentFrom" = ${absentFrom}, "absentTo" = ${absentTo}`);
    for (const listener of this.#listeners) await listener(tx, since, now + 2 * countdownMs);
    return { seenAt: absentTo, absentFrom, absentTo };
  }
}
