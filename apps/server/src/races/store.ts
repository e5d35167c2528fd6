import type { Player } from '@raiders/engine';
import type { Emote } from '@raiders/protocol';
import { PLAYER_JSON } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';
import { friendsChanged } from '../friends/relations.ts';
import { Prisma } from '../generated/client.ts';
import { Topics } from '../live/feed.ts';
import { keptMs, nextDeadline, passTime } from './attendance.ts';
import { inviteeOf, isListed, isOnOffer, type Room } from './room.ts';
import { canStart } from './series.ts';
import { formatRoom, parseRoom } from './stored.ts';

/** A room, with all else that its view is made from. */
export interface RoomReading {
  readonly room: Room;
  readonly version: number;
  readonly players: Player[] | null;
  /** A player's id for each socket in the room. */
  readonly visitors: string[];
}

export interface RoomNews {
  readonly member: string;
  readonly emote: Emote;
}

export const ROOMS = new Topics<RoomReading, RoomNews>(
  'room',
  'SELECT version FROM "Room" WHERE code = followed.key',
);

type Surroundings = Omit<RoomReading, 'room'>;

/** `Surroundings`, as one SQL expression over a row of "Room". */
const SURROUNDINGS = Prisma.sql`json_build_object('version', version,
  'players', (SELECT json_agg(${PLAYER_JSON}) FROM "Player" WHERE id = ANY(
    ARRAY(SELECT named #>> '{}' FROM jsonb_path_query(state, '$.**.id') AS named)
      || (state#>>'{invite,playerId}'))),
  'visitors', ARRAY(SELECT "playerId" FROM "Presence" WHERE "roomCode" = code))`;

export async function loadRoom(db: Sql, code: string): Promise<RoomReading | null> {
  const [row] = await db.$queryRaw<{ state: unknown; around: Surroundings }[]>(prepared`
    SELECT state, ${SURROUNDINGS} AS around FROM "Room" WHERE code = ${code}`);
  return row ? { room: parseRoom(row.state), ...row.around } : null;
}

/** Reads rooms, by code, and makes other changes to them wait. */
export async function lockRooms(tx: Tx, codes: readonly string[]): Promise<Map<string, Room>> {
  const rows = await tx.$queryRaw<{ code: string; state: unknown }[]>(
    prepared`SELECT code, state FROM "Room" WHERE code = ANY(${codes}) ORDER BY code FOR UPDATE`,
  );
  return new Map(rows.map(({ code, state }) => [code, parseRoom(state)]));
}

export const lockRoom = async (tx: Tx, code: string): Promise<Room | undefined> =>
  (await lockRooms(tx, [code])).get(code);

/** False if the code is taken. */
export async function insertRoom(
  { clock }: Context,
  tx: Tx,
  code: string,
  ownerId: string | null,
): Promise<boolean> {
  const now = new Date(clock.now());
  const inserted = await tx.$executeRaw(prepared`
    INSERT INTO "Room" (code, state, "ownerId", "activeAt", "tidyAt")
    VALUES (${code}, '{}', ${ownerId}, ${now}, ${now}) ON CONFLICT DO NOTHING`);
  return inserted === 1;
}

export async function saveRoom(
  context: Context,
  tx: Tx,
  code: string,
  before: Room | null,
  room: Room,
): Promise<void> {
  const { feeds, clock, limits } = context;
  const closed = room.phase.is === 'closed';
  const idleAt = clock.now() + keptMs(room, limits);
  // Everybody can be left ready by a change that starts no race, such as a deletion.
  const tidyAt = canStart(room) ? clock.now() : Math.min(idleAt, nextDeadline(room, limits));
  const [saved] = await tx.$queryRaw<{ around: Surroundings }[]>(prepared`
    UPDATE "Room" SET state = ${formatRoom(room)}::jsonb, version = version + 1,
      "activeAt" = ${new Date(clock.now())}, "tidyAt" = ${new Date(tidyAt)},
      "inviteeId" = ${inviteeOf(room)}, "ownerId" = CASE WHEN NOT ${closed} THEN "ownerId" END,
      "listedAt" = CASE WHEN ${isListed(room)} THEN coalesce("listedAt", ${new Date(clock.now())}) END
    WHERE code = ${code} RETURNING ${SURROUNDINGS} AS around`);
  feeds.changed(tx, ROOMS, code, saved && { room, ...saved.around });

  const [was, is] = [before, room].map((one) => (one && isOnOffer(one) ? inviteeOf(one) : null));
  if (was !== is)
    await friendsChanged(
      context,
      tx,
      [was, is].flatMap((id) => id ?? []),
    );
}

/** Who follows each room. Asked after the locks are held, since a statement that waits sees the past. */
export async function readVisitors(tx: Tx, codes: readonly string[]) {
  const rows = await tx.$queryRaw<{ playerId: string; roomCode: string }[]>(
    prepared`SELECT "playerId", "roomCode" FROM "Presence" WHERE "roomCode" = ANY(${codes})`,
  );
  return (code: string) => rows.filter((row) => row.roomCode === code).map((row) => row.playerId);
}

/** Changes each open room that knows this player. */
export async function changeRoomsOf(
  context: Context,
  tx: Tx,
  playerId: string,
  change: (room: Room) => Room,
): Promise<void> {
  // The index on this time passes over most closed rooms, which are kept far longer. The margin
  // is for a room that is saved while this waits for its lock, or by a node whose clock is ahead.
  const soon = new Date(context.clock.now() + 2 * context.limits.idleRoomMs);
  const rows = await tx.$queryRaw<{ code: string; state: unknown }[]>`
    SELECT code, state FROM "Room" WHERE "tidyAt" <= ${soon} AND state->>'hostId' IS NOT NULL
      AND strpos(state::text, ${playerId}) > 0 ORDER BY code FOR UPDATE`;
  for (const { code, state } of rows) {
    const room = parseRoom(state);
    const changed = passTime(change(room), context.clock.now(), context.limits);
    await saveRoom(context, tx, code, room, changed);
  }
}
