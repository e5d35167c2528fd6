import type { Player } from '@raiders/engine';
import type { Emote } from '@raiders/protocol';
import { PLAYER_JSON } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';
import { friendsChanged } from '../friends/relations.ts';
import { Prisma } from '../generated/client.ts';
import { Topics } from '../live/feed.ts';
import { inviteeOf, type Room } from './room.ts';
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
    ARRAY(SELECT member->>'id' FROM jsonb_array_elements(state->'members') AS member)
      || (state#>>'{invite,playerId}'))),
  'visitors', ARRAY(SELECT "playerId" FROM "Presence" WHERE "roomCode" = code))`;

export async function loadRoom(db: Sql, code: string): Promise<RoomReading | null> {
  const [row] = await db.$queryRaw<{ state: unknown; around: Surroundings }[]>(prepared`
    SELECT state, ${SURROUNDINGS} AS around FROM "Room" WHERE code = ${code}`);
  return row ? { room: parseRoom(row.state), ...row.around } : null;
}

/** Reads a room and makes other changes to it wait. */
export async function lockRoom(tx: Tx, code: string): Promise<Room | null> {
  const [row] = await tx.$queryRaw<{ state: unknown }[]>(
    prepared`SELECT state FROM "Room" WHERE code = ${code} FOR UPDATE`,
  );
  return row ? parseRoom(row.state) : null;
}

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
  const tidyAt = clock.now() + (closed ? limits.closedRoomMs : limits.awaySeatMs);
  const [saved] = await tx.$queryRaw<{ around: Surroundings }[]>(prepared`
    UPDATE "Room" SET state = ${formatRoom(room)}::jsonb, version = version + 1,
      "activeAt" = ${new Date(clock.now())}, "tidyAt" = ${new Date(tidyAt)},
      "inviteeId" = ${inviteeOf(room)}, "ownerId" = CASE WHEN NOT ${closed} THEN "ownerId" END
    WHERE code = ${code} RETURNING ${SURROUNDINGS} AS around`);
  feeds.changed(tx, ROOMS, code, saved && { room, ...saved.around });

  const [was, is] = [before && inviteeOf(before), inviteeOf(room)];
  if (was !== is)
    await friendsChanged(
      context,
      tx,
      [was, is].filter((id) => id !== null),
    );
}

/** Somebody came or went: the views are out of date, and absent players get their time to return. */
export async function roomsVisited(
  { feeds, clock, limits }: Context,
  tx: Tx,
  codes: readonly string[],
): Promise<void> {
  if (codes.length === 0) return;
  await tx.$executeRaw(prepared`
    UPDATE "Room" SET version = version + 1, "activeAt" = ${new Date(clock.now())},
      "tidyAt" = CASE WHEN state->>'hostId' IS NULL THEN "tidyAt" ELSE ${new Date(clock.now() + limits.awaySeatMs)} END
    WHERE code IN (SELECT code FROM "Room" WHERE code = ANY(${codes}) ORDER BY code FOR UPDATE)`);
  for (const code of codes) feeds.changed(tx, ROOMS, code);
}
