import { friendsChanged } from '../friends/relations.ts';
import type { Context } from '../platform/context.ts';
import type { Sql } from '../platform/sql.ts';
import { inviteeOf, isClosed, type Room } from './room.ts';
import { ROOM_JSON, type RoomRow } from './view.ts';

export const roomTopic = (code: string): string => `room:${code}`;

export async function loadRoom(db: Sql, code: string): Promise<RoomRow | null> {
  const [found] = await db.$queryRaw<{ row: RoomRow }[]>`
    SELECT ${ROOM_JSON} AS row FROM "Room" WHERE code = ${code}`;
  return found?.row ?? null;
}

/** Reads a room and makes other changes to it wait. */
export async function lockRoom(tx: Sql, code: string): Promise<Room | null> {
  const [row] = await tx.$queryRaw<
    { state: Room }[]
  >`SELECT state FROM "Room" WHERE code = ${code} FOR UPDATE`;
  return row?.state ?? null;
}

/** False if the code is taken. */
export async function insertRoom(
  { clock }: Context,
  tx: Sql,
  code: string,
  ownerId: string | null,
): Promise<boolean> {
  const now = new Date(clock.now());
  const inserted = await tx.$executeRaw`
    INSERT INTO "Room" (code, state, "ownerId", "activeAt", "tidyAt")
    VALUES (${code}, '{}', ${ownerId}, ${now}, ${now}) ON CONFLICT DO NOTHING`;
  return inserted === 1;
}

export async function saveRoom(
  context: Context,
  tx: Sql,
  code: string,
  before: Room | null,
  room: Room,
): Promise<void> {
  const { feeds, clock, limits } = context;
  const closed = isClosed(room);
  const tidyAt = clock.now() + (closed ? limits.closedRoomMs : limits.awaySeatMs);
  const [saved] = await tx.$queryRaw<{ row: RoomRow }[]>`
    UPDATE "Room" SET state = ${JSON.stringify(room)}::jsonb, version = version + 1,
      "activeAt" = ${new Date(clock.now())}, "tidyAt" = ${new Date(tidyAt)},
      "inviteeId" = ${inviteeOf(room)}, "ownerId" = CASE WHEN NOT ${closed} THEN "ownerId" END
    WHERE code = ${code} RETURNING ${ROOM_JSON} AS row`;
  feeds.changed(tx, roomTopic(code), saved?.row);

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
  tx: Sql,
  codes: readonly string[],
): Promise<void> {
  if (codes.length === 0) return;
  await tx.$executeRaw`
    UPDATE "Room" SET version = version + 1, "activeAt" = ${new Date(clock.now())},
      "tidyAt" = CASE WHEN state->>'hostId' IS NULL THEN "tidyAt" ELSE ${new Date(clock.now() + limits.awaySeatMs)} END
    WHERE code IN (SELECT code FROM "Room" WHERE code = ANY(${codes}) ORDER BY code FOR UPDATE)`;
  for (const code of codes) feeds.changed(tx, roomTopic(code));
}
