// The ranked queue. A player renews a ticket every second, and each renewal looks for a rival. A
// pair gets a room, whose race starts only once both players follow it.
import { setTimeout as pause } from 'node:timers/promises';
import { prepared } from '../../db/sql.ts';
import type { SqlTx } from '../../db/transaction.ts';
import { ratingsOf } from '../../ratings/ratings.ts';
import { isSeated, type Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { pairedRoom, unseat } from '../rooms/seating.ts';
import { parseRoom } from '../rooms/stored.ts';
import { pairUp, type Ticket } from './pairing.ts';

/** Lock 1 belongs to the trigger that counts scores. */
const QUEUE_LOCK = 2;
/** On the embedded database, players' moves wait while a round runs, so it is kept short. */
const SEEKERS_PER_ROUND = 50;
/** Each round has a fixed cost, so under load we wait a moment for the next one to fill. */
const GATHER_MS = 50;

interface Answer {
  readonly code: string | null;
  readonly others: number;
}

interface Seeker {
  readonly playerId: string;

  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/** Renewals that arrive during one round are handled together in the next, under one lock. */
export class Queue {
  readonly #seekers: Seeker[] = [];

  constructor(private readonly rooms: Rooms) {}

  seek(playerId: string): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#seekers.push({ playerId, resolve, reject }) === 1)
        void this.rooms.context.jobs.run('Pairing', () => this.#drain());
    });
  }

  /** Returns the room, if its race started before the player gave up. */
  leave(playerId: string): Promise<string | null> {
    return this.rooms.context.db.sqlTransaction(async (tx) => {
      await lockQueue(tx);
      await tx.$executeRaw(prepared`
        DELETE FROM "Ticket" WHERE "playerId" = ${playerId} AND "roomCode" IS NULL`);
      const found = async () => (await roomsFound(tx, [playerId])).get(playerId) ?? null;
      const code = await found();
      if (code)
        await this.rooms.changeIn(tx, code, (room) =>
          room.phase.is === 'pairing' ? unseat(room, [playerId]) : room,
        );
      return code && found();
    });
  }

  async #drain(): Promise<void> {
    while (this.#seekers.length > 0) {
      const seekers = this.#seekers.slice(0, SEEKERS_PER_ROUND);
      try {
        const answerFor = await this.rooms.context.db.sqlTransaction((tx) =>
          this.#round(tx, seekers),
        );
        for (const { playerId, resolve } of seekers) resolve(answerFor(playerId));
      } catch (error) {
        for (const { reject } of seekers) reject(error);
      }
      this.#seekers.splice(0, seekers.length);
      const { length } = this.#seekers;
      if (length > 0 && length < SEEKERS_PER_ROUND) await pause(GATHER_MS);
    }
  }

  async #round(tx: SqlTx, seekers: readonly Seeker[]): Promise<(playerId: string) => Answer> {
    const { clock, limits } = this.rooms.context;
    await lockQueue(tx);
    const now = new Date(clock.now());
    // Expire old tickets, except those whose renewal is queued here or whose room is still waiting.
    await tx.$executeRaw(prepared`
      DELETE FROM "Ticket" WHERE "renewedAt" < ${new Date(+now - limits.ticketMs)}
        AND ("roomCode" IS NULL OR "renewedAt" < ${new Date(+now - limits.pairingMs)})
        AND "playerId" <> ALL(${this.#seekers.map(({ playerId }) => playerId)})`);

    const ids = [...new Set(seekers.map(({ playerId }) => playerId))];

    const found = await roomsFound(tx, ids);

    const looking = ids.filter((id) => !found.has(id));
    const waiting = looking.length > 0 ? await renewTickets(tx, looking, now) : [];
    const { pairs, othersFor } = pairUp(looking, waiting, +now);
    for (const pair of pairs) {
      const room = pairedRoom(...pair, clock.now() + limits.pairingMs);
      const code = await this.rooms.create(tx, room, null);
      for (const id of pair) found.set(id, code);
    }
    const paired = pairs.flat();
    if (paired.length > 0)
      await tx.$executeRaw(prepared`
        UPDATE "Ticket" SET "roomCode" = code, "renewedAt" = ${now}
        FROM unnest(${paired}::text[], ${paired.map((id) => found.get(id))}::text[]) AS seated(id, code)
        WHERE "playerId" = id`);
    return (id) => ({ code: found.get(id) ?? null, others: found.has(id) ? 0 : othersFor(id) });
  }
}

/**
 * Maps players to the room that they were paired into. A paired ticket is kept until it expires, so
 * a client whose answer was lost can ask again.
 */
async function roomsFound(tx: SqlTx, playerIds: readonly string[]): Promise<Map<string, string>> {
  const rows = await tx.$queryRaw<{ playerId: string; code: string; state: unknown }[]>(prepared`
    SELECT "playerId", code, state FROM "Ticket" JOIN "Room" ON code = "roomCode"
    WHERE "playerId" = ANY(${playerIds})`);
  const isOn = (room: Room, playerId: string) =>
    ['pairing', 'racing'].includes(room.phase.is) && isSeated(room, playerId);
  return new Map(
    rows
      .filter(({ state, playerId }) => isOn(parseRoom(state), playerId))
      .map(({ playerId, code }) => [playerId, code]),
  );
}

/**
 * Renews these players' tickets, and returns all waiting tickets, oldest first. A ticket whose room
 * has ended starts a new wait.
 */
async function renewTickets(tx: SqlTx, playerIds: readonly string[], now: Date): Promise<Ticket[]> {
  await tx.$executeRaw(prepared`
    INSERT INTO "Ticket" AS old ("playerId", rating, "joinedAt", "renewedAt")
    SELECT id, rating, ${now}::timestamp, ${now}::timestamp
    FROM unnest(${playerIds}::text[], ${await ratingsOf(tx, playerIds)}::int[]) AS seeker(id, rating)
    JOIN "Player" USING (id)
    ON CONFLICT ("playerId") DO UPDATE
    SET rating = excluded.rating, "renewedAt" = excluded."renewedAt", "roomCode" = NULL,
      "joinedAt" = CASE WHEN old."roomCode" IS NULL THEN old."joinedAt" ELSE excluded."joinedAt" END`);
  return tx.$queryRaw<Ticket[]>(prepared`
    SELECT "playerId", rating, "joinedAt",
      ARRAY(SELECT "toId" FROM "Relation" WHERE "fromId" = "playerId" AND kind = 'block') AS blocked
    FROM "Ticket" WHERE "roomCode" IS NULL ORDER BY "joinedAt"`);
}

/** One round at a time, across all nodes, so that nobody is matched twice. */
async function lockQueue(tx: SqlTx): Promise<void> {
  await tx.$executeRaw(prepared`SELECT pg_advisory_xact_lock(${QUEUE_LOCK})`);
}
