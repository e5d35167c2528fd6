// Quick match. A waiting player renews a ticket every second, and each renewal looks for a rival.
// A pair gets a room, whose race starts only once both have shown that they know of it.
import type { Tx } from '../db/transaction.ts';
import { ratingOf } from './ratings.ts';
import { isSeated, type Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import { quickRoom, setReady, unseat } from './seating.ts';
import { loadRoom } from './store.ts';

/** The rating gap that is accepted at once, and how it grows for each second of waiting. */
const FIRST_GAP = 100;
const GAP_PER_SECOND = 80;
/** Lock 1 belongs to the trigger that counts scores. */
const QUEUE_LOCK = 2;

/** With `ready`, being given the room is proof enough that the player is there. */
export function seekMatch(
  rooms: Rooms,
  playerId: string,
  ready: boolean,
): Promise<{ code: string | null; others: number }> {
  const { db, clock, limits } = rooms.context;
  return db.transaction(async (tx) => {
    await lockQueue(tx);
    const now = new Date(clock.now());
    await tx.ticket.deleteMany({
      where: { renewedAt: { lt: new Date(clock.now() - limits.ticketMs) } },
    });
    const found = await roomFoundFor(tx, playerId);
    if (found && ready)
      await rooms.changeIn(
        tx,
        found,
        whilePairing((room) => setReady(room, playerId, true)),
      );
    if (found) return { code: found, others: 0 };

    await tx.ticket.deleteMany({ where: { playerId, roomCode: { not: null } } });
    const ticket = await tx.ticket.upsert({
      where: { playerId },
      create: { playerId, rating: await ratingOf(tx, playerId), joinedAt: now, renewedAt: now },
      update: { renewedAt: now },
    });
    const waiting = await tx.ticket.findMany({
      where: {
        playerId: { not: playerId },
        roomCode: null,
        player: {
          outgoing: { none: { toId: playerId, kind: 'block' } },
          incoming: { none: { fromId: playerId, kind: 'block' } },
        },
      },
    });
    const gapTo = (other: typeof ticket) => Math.abs(other.rating - ticket.rating);
    const waitedMs = (other: typeof ticket) => +now - Math.min(+ticket.joinedAt, +other.joinedAt);
    const [rival] = waiting
      .filter((other) => gapTo(other) <= FIRST_GAP + (GAP_PER_SECOND * waitedMs(other)) / 1000)
      .sort((a, b) => gapTo(a) - gapTo(b) || +a.joinedAt - +b.joinedAt);
    if (!rival) return { code: null, others: waiting.length };

    const room = quickRoom(rival.playerId, playerId, clock.now() + limits.pairingMs);
    const code = await rooms.create(tx, setReady(room, playerId, ready), null);
    await tx.ticket.updateMany({
      where: { playerId: { in: [playerId, rival.playerId] } },
      data: { roomCode: code, renewedAt: now },
    });
    return { code, others: 0 };
  });
}

/** Returns the room, if its race started before the player gave up. */
export function leaveQueue(rooms: Rooms, playerId: string): Promise<string | null> {
  return rooms.context.db.transaction(async (tx) => {
    await lockQueue(tx);
    await tx.ticket.deleteMany({ where: { playerId, roomCode: null } });
    const found = await roomFoundFor(tx, playerId);
    if (!found) return null;
    await rooms.changeIn(
      tx,
      found,
      whilePairing((room) => unseat(room, [playerId])),
    );
    return roomFoundFor(tx, playerId);
  });
}

const whilePairing = (change: (room: Room) => Room) => (room: Room) =>
  room.phase.is === 'pairing' ? change(room) : room;

/** A matched ticket stays until it lapses, so that a lost answer can be asked for again. */
async function roomFoundFor(tx: Tx, playerId: string): Promise<string | null> {
  const code = (await tx.ticket.findUnique({ where: { playerId } }))?.roomCode;
  const room = code && (await loadRoom(tx, code))?.room;
  const isOn = room && ['pairing', 'racing'].includes(room.phase.is) && isSeated(room, playerId);
  return code && isOn ? code : null;
}

/** One pairing at a time, across all nodes, so that nobody is matched twice. */
async function lockQueue(tx: Tx): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${QUEUE_LOCK})`;
}
