import type { Player } from '@raiders/engine';
import type { Emote } from '@raiders/protocol';
import { newsChanged, tell } from '../../accounts/inbox.ts';
import { PLAYER_JSON } from '../../accounts/players.ts';
import type { Context } from '../../context.ts';
import { prepared, type Sql } from '../../db/sql.ts';
import type { SqlTx } from '../../db/transaction.ts';
import { Prisma } from '../../generated/client.ts';
import { Topics } from '../../live/feed.ts';
import { applyDeadlines, keptMs, nextDeadline } from './attendance.ts';
import { inviteeOf, isChallengeOpen, isListed, isSeated, type Room } from './room.ts';
import { canStart } from './series.ts';
import { parseRoom } from './stored.ts';

/** A room, with the other data that its view needs. */
export interface RoomSnapshot {
  readonly room: Room;
  readonly version: number;
  readonly players: Player[] | null;
  /** A player's id for each socket in the room. */
  readonly visitors: string[];
}

export interface RoomUpdate {
  readonly member: string;
  readonly emote: Emote;
}

export const ROOMS = new Topics<RoomSnapshot, RoomUpdate>(
  'room',
  'SELECT version FROM "Room" WHERE code = followed.key',
);

type RoomViewData = Omit<RoomSnapshot, 'room'>;

/** `RoomViewData`, as one SQL expression over a row of "Room". */
const ROOM_VIEW_DATA = Prisma.sql`json_build_object('version', version,
  'players', (SELECT json_agg(${PLAYER_JSON}) FROM "Player" WHERE NOT banned AND id = ANY(
    ARRAY(SELECT named #>> '{}' FROM jsonb_path_query(state, '$.**.id') AS named)
      || "inviteeId")),
  'visitors', ARRAY(SELECT "playerId" FROM "Presence" WHERE "roomCode" = code))`;

export async function loadRoom(db: Sql, code: string): Promise<RoomSnapshot | null> {
  const [row] = await db.$queryRaw<{ state: unknown; data: RoomViewData }[]>(prepared`
    SELECT state, ${ROOM_VIEW_DATA} AS data FROM "Room" WHERE code = ${code}`);
  return row ? { room: parseRoom(row.state), ...row.data } : null;
}

/** Locks these rooms, and returns them by code. */
export async function lockRooms(tx: SqlTx, codes: readonly string[]): Promise<Map<string, Room>> {
  const rows = await tx.$queryRaw<{ code: string; state: unknown }[]>(
    prepared`SELECT code, state FROM "Room" WHERE code = ANY(${codes}) ORDER BY code FOR UPDATE`,
  );
  return new Map(rows.map(({ code, state }) => [code, parseRoom(state)]));
}

export const lockRoom = async (tx: SqlTx, code: string): Promise<Room | undefined> =>
  (await lockRooms(tx, [code])).get(code);

/** False if the code is taken. */
export async function insertRoom(
  { clock }: Context,
  tx: SqlTx,
  code: string,
  ownerId: string | null,
): Promise<boolean> {
  const now = new Date(clock.now());
  const inserted = await tx.$executeRaw(prepared`
    INSERT INTO "Room" (code, state, "ownerId", "activeAt", "tidyAt")
    SELECT ${code}, '{}', ${ownerId}, ${now}, ${now}
    WHERE NOT EXISTS (SELECT FROM "Party" WHERE code = ${code}) ON CONFLICT DO NOTHING`);
  return inserted === 1;
}

export async function saveRoom(
  context: Context,
  tx: SqlTx,
  code: string,
  before: Room | null,
  room: Room,
): Promise<void> {
  const { feeds, clock, limits } = context;
  const closed = room.phase.is === 'closed';
  const idleAt = clock.now() + keptMs(room, limits);
  // A change made elsewhere, such as deleting a player, can leave everybody ready. Tidying at once
  // starts that race.
  const tidyAt = canStart(room) ? clock.now() : Math.min(idleAt, nextDeadline(room, limits));
  const [saved] = await tx.$queryRaw<{ data: RoomViewData }[]>(prepared`
    UPDATE "Room" SET state = ${JSON.stringify(room)}::jsonb, version = version + 1,
      "activeAt" = ${new Date(clock.now())}, "tidyAt" = ${new Date(tidyAt)},
      "inviteeId" = ${inviteeOf(room)}, "ownerId" = CASE WHEN NOT ${closed} THEN "ownerId" END,
      "listedAt" = CASE WHEN ${isListed(room)} THEN coalesce("listedAt", ${new Date(clock.now())}) END
    WHERE code = ${code} RETURNING ${ROOM_VIEW_DATA} AS data`);
  feeds.changed(tx, ROOMS, code, saved && { room, ...saved.data });

  await announceChallenge(context, tx, before, room);
}

/** Tells the invited player of a challenge that comes or goes, and of one that they have missed. */
async function announceChallenge(
  { feeds, clock }: Context,
  tx: SqlTx,
  before: Room | null,
  room: Room,
): Promise<void> {
  const [was, is] = [before, room].map((one) =>
    one && isChallengeOpen(one) ? inviteeOf(one) : null,
  );
  if (was !== is)
    await newsChanged(
      tx,
      [was, is].flatMap((id) => id ?? []),
      feeds,
    );

  const { lapse } = room;
  if (!before || !inviteeOf(before) || inviteeOf(room) || !lapse || lapse.why === 'no-show') return;
  const fromId = lapse.from.id;
  const playerId = lapse.to.id;
  if (lapse.why === 'declined' || isSeated(room, playerId)) return;
  const at = new Date(clock.now());
  await tell(tx, [{ playerId, kind: 'missed-challenge', subject: fromId, fromId, at }], feeds);
}

/**
 * Returns who follows each room. This is a separate query after the lock, because a statement that
 * waits for a lock still sees the data from before the wait.
 */
export async function readVisitors(tx: SqlTx, codes: readonly string[]) {
  const rows = await tx.$queryRaw<{ playerId: string; roomCode: string }[]>(
    prepared`SELECT "playerId", "roomCode" FROM "Presence" WHERE "roomCode" = ANY(${codes})`,
  );
  return (code: string) => rows.filter((row) => row.roomCode === code).map((row) => row.playerId);
}

/**
 * In SQL: the open rooms that mention a player. Filtering on the indexed time skips most closed
 * rooms, which are kept far longer. Its margin covers a room that is saved while we wait for its
 * lock, or by a node whose clock is ahead.
 */
function mentioning(playerId: string, context?: Context): Prisma.Sql {
  const soon = context && new Date(context.clock.now() + 2 * context.limits.idleRoomMs);
  return Prisma.sql`${soon ? Prisma.sql`"tidyAt" <= ${soon} AND` : Prisma.empty}
    state#>>'{phase,is}' <> 'closed' AND strpos(state::text, ${playerId}) > 0`;
}

/** Makes the views of a player's rooms refresh. */
export async function touchRoomsOf(tx: SqlTx, playerId: string, context?: Context): Promise<void> {
  const rooms = await tx.$queryRaw<{ code: string }[]>(prepared`
    UPDATE "Room" SET version = version + 1 WHERE ${mentioning(playerId, context)} RETURNING code`);
  for (const { code } of rooms) context?.feeds.changed(tx, ROOMS, code);
}

/** Applies a change to every open room that mentions this player. */
export async function changeRoomsOf(
  context: Context,
  tx: SqlTx,
  playerId: string,
  change: (room: Room) => Room,
): Promise<void> {
  const rows = await tx.$queryRaw<{ code: string; state: unknown }[]>(prepared`
    SELECT code, state FROM "Room" WHERE ${mentioning(playerId, context)} ORDER BY code FOR UPDATE`);
  for (const { code, state } of rows) {
    const room = parseRoom(state);
    const changed = applyDeadlines(change(room), context.clock.now(), context.limits);
    await saveRoom(context, tx, code, room, changed);
  }
}
