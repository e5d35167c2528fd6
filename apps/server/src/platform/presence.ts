import type { Context } from './context.ts';
import { newId } from './random.ts';
import type { Sql } from './sql.ts';

export interface Visit {
  readonly id: string;
  readonly playerId: string;
  readonly roomCode: string | null;
}

/** The rooms that somebody entered or left, and the players who came online or went offline. */
interface Changes {
  readonly roomCodes: string[];
  readonly playerIds: string[];
}

const NODE_TIMEOUT_SECONDS = 10;
const BATCH_MS = 25;

/** Mirrors into the database who is connected to this node, and clears up after dead nodes. */
export class Presence {
  readonly #nodeId = newId();
  readonly #visits = new Map<string, Visit>();
  /** Arrivals and departures that the database has not heard of. */
  #unsaved = new Set<Visit>();
  #beatAt = -Infinity;
  #failed = false;

  /** `onChange` runs in the transaction that records the changes. */
  constructor(
    private readonly context: Context,
    private readonly onChange: (tx: Sql, changes: Changes) => Promise<void>,
  ) {
    context.jobs.every(BATCH_MS, 'Saving presence', () => this.#sync());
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
    const due = performance.now() - this.#beatAt >= this.context.limits.pollMs;
    // After a failure, wait for the next beat rather than press a database that is away.
    if (!due && (this.#failed || this.#unsaved.size === 0)) return;
    this.#failed = true;
    if (due) await this.#beat();
    if (this.#unsaved.size > 0) await this.#save();
    this.#failed = false;
  }

  /** On the database's own time, so that no node's clock can make another look dead. */
  async #beat(): Promise<void> {
    const { sql } = this.context.db;
    this.#beatAt = performance.now();
    const id = this.#nodeId;
    const known =
      await sql.$executeRaw`UPDATE "Node" SET "seenAt" = timezone('UTC', now()) WHERE id = ${id}`;
    if (!known) {
      // New, or taken for dead by another node.
      for (const visit of this.#visits.values()) this.#unsaved.add(visit);
      await sql.$executeRaw`INSERT INTO "Node" VALUES (${id}, timezone('UTC', now()))`;
    }
    const dead = await sql.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Node" WHERE "seenAt" < timezone('UTC', now()) - make_interval(secs => ${NODE_TIMEOUT_SECONDS})`;
    if (dead.length > 0) await this.#removeNodes(dead.map((node) => node.id));
  }

  async #save(): Promise<void> {
    const visits = [...this.#unsaved];
    this.#unsaved = new Set();
    const present = visits.filter(({ id }) => this.#visits.has(id));
    const gone = visits.filter(({ id }) => !this.#visits.has(id)).map(({ id }) => id);
    try {
      await this.context.db.sqlTransaction(async (tx) => {
        await tx.$executeRaw`
          WITH gone AS (DELETE FROM "Presence" WHERE id = ANY(${gone}))
          INSERT INTO "Presence" (id, "nodeId", "playerId", "roomCode")
          SELECT id, ${this.#nodeId}, "playerId", "roomCode"
          FROM jsonb_populate_recordset(NULL::"Presence", ${JSON.stringify(present)}::jsonb)
          ON CONFLICT DO NOTHING`;
        await this.onChange(tx, changesOf(visits));
      });
    } catch (error) {
      for (const visit of visits) this.#unsaved.add(visit);
      throw error;
    }
  }

  #removeNodes(ids: string[]): Promise<void> {
    return this.context.db.transaction(async (tx) => {
      const visits = await tx.presence.findMany({ where: { nodeId: { in: ids } } });
      await tx.node.deleteMany({ where: { id: { in: ids } } });
      await this.onChange(tx, changesOf(visits));
    });
  }
}

function changesOf(visits: readonly Visit[]): Changes {
  return {
    roomCodes: [...new Set(visits.flatMap(({ roomCode }) => roomCode ?? []))],
    playerIds: visits.flatMap(({ roomCode, playerId }) => (roomCode ? [] : playerId)),
  };
}
