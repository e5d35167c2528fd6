import type { Limits } from '@raiders/protocol';
import type { Database } from '../db/database.ts';
import { prepared } from '../db/sql.ts';
import type { SqlTx } from '../db/transaction.ts';
import type { Jobs } from '../ops/jobs.ts';
import { newId } from '../ops/random.ts';

export interface Visit {
  readonly id: string;
  readonly playerId: string;
  /** A room's code, or a party's topic. */
  readonly roomCode: string | null;
}

/** Called with the rooms that somebody has entered or left. */
type Listener = (tx: SqlTx, roomCodes: string[]) => Promise<void>;

const NODE_TIMEOUT_SECONDS = 10;
const BATCH_MS = 25;
/**
 * Each visit may start a race, and on the embedded database players' moves wait for the whole
 * batch.
 */
const BATCH_VISITS = 20;

/** Mirrors into the database who is connected to this node, and clears up after dead nodes. */
export class Presence {
  readonly #nodeId = newId();
  readonly #listeners: Listener[] = [];
  readonly #visits = new Map<string, Visit>();
  /** Arrivals and departures that have not been saved yet. */
  readonly #unsaved = new Set<Visit>();
  #beatAt = -Infinity;
  #failed = false;

  constructor(
    private readonly db: Database,
    private readonly jobs: Jobs,
    private readonly limits: Limits,
  ) {
    jobs.every(BATCH_MS, 'Saving presence', () => this.#sync());
  }

  /** Listeners run in turn, in the transaction that records the changes. */
  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  arrive(playerId: string, roomCode: string | null): Visit {
    const visit = { id: newId(), playerId, roomCode };
    this.#visits.set(visit.id, visit);
    this.#unsaved.add(visit);
    return visit;
  }

  depart(visit: Visit): void {
    this.#visits.delete(visit.id);
    this.#unsaved.add(visit);
  }

  close(): Promise<void> {
    return this.#removeNodes([this.#nodeId]);
  }

  async #sync(): Promise<void> {
    const due = () => performance.now() - this.#beatAt >= this.limits.pollMs;
    // After a failure, wait for the next heartbeat instead of hammering a database that is down.
    if (!due() && (this.#failed || this.#unsaved.size === 0)) return;
    this.#failed = true;
    do {
      if (due()) await this.#beat();
      if (this.#unsaved.size > 0) await this.#save();
    } while (this.#unsaved.size >= BATCH_VISITS && !this.jobs.stopping.aborted);
    this.#failed = false;
  }

  /**
   * Heartbeats use the database's clock, so that one node's wrong clock cannot make another look
   * dead.
   */
  async #beat(): Promise<void> {
    const { sql } = this.db;
    this.#beatAt = performance.now();
    const id = this.#nodeId;
    const known = await sql.$executeRaw(
      prepared`UPDATE "Node" SET "seenAt" = timezone('UTC', now()) WHERE id = ${id}`,
    );
    if (!known) {
      // This node is new, or another node has taken it for dead and removed its rows.
      for (const visit of this.#visits.values()) this.#unsaved.add(visit);
      await sql.$executeRaw(prepared`INSERT INTO "Node" VALUES (${id}, timezone('UTC', now()))`);
    }
    const dead = await sql.$queryRaw<{ id: string }[]>(prepared`
      SELECT id FROM "Node" WHERE "seenAt" < timezone('UTC', now()) - make_interval(secs => ${NODE_TIMEOUT_SECONDS})`);
    if (dead.length > 0) await this.#removeNodes(dead.map((node) => node.id));
  }

  async #save(): Promise<void> {
    const visits = [...this.#unsaved].slice(0, BATCH_VISITS);
    for (const visit of visits) this.#unsaved.delete(visit);
    const present = visits.filter(({ id }) => this.#visits.has(id));
    const gone = visits.filter(({ id }) => !this.#visits.has(id)).map(({ id }) => id);
    try {
      await this.db.sqlTransaction(async (tx) => {
        await tx.$executeRaw(prepared`
          WITH gone AS (DELETE FROM "Presence" WHERE id = ANY(${gone}))
          INSERT INTO "Presence" (id, "nodeId", "playerId", "roomCode")
          SELECT id, ${this.#nodeId}, "playerId", "roomCode"
          FROM jsonb_populate_recordset(NULL::"Presence", ${JSON.stringify(present)}::jsonb)
          ON CONFLICT DO NOTHING`);
        await this.#announce(tx, visits);
      });
    } catch (error) {
      for (const visit of visits) this.#unsaved.add(visit);
      throw error;
    }
  }

  #removeNodes(ids: string[]): Promise<void> {
    return this.db.sqlTransaction(async (tx) => {
      const visits = await tx.$queryRaw<Visit[]>(prepared`
        SELECT id, "playerId", "roomCode" FROM "Presence" WHERE "nodeId" = ANY(${ids})`);
      await tx.$executeRaw(prepared`DELETE FROM "Node" WHERE id = ANY(${ids})`);
      await this.#announce(tx, visits);
    });
  }

  async #announce(tx: SqlTx, visits: readonly Visit[]): Promise<void> {
    const roomCodes = [...new Set(visits.flatMap(({ roomCode }) => roomCode ?? []))];
    for (const listener of this.#listeners) await listener(tx, roomCodes);
  }
}
