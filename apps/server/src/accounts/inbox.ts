// Writes a player's news, in the transaction that causes it. The `news` folder reads it.
import { DEVICE_NEWS, LIMITS, SANCTIONS, type NewsItem } from '@raiders/protocol';
import { prepared } from '../db/sql.ts';
import type { SqlTx, Tx } from '../db/transaction.ts';
import { Prisma } from '../generated/client.ts';
import { Topics } from '../live/feed.ts';
import type { Feeds } from '../live/feeds.ts';

export const NEWS = new Topics(
  'news',
  'SELECT coalesce(max(version), 0) FROM "Inbox" WHERE "playerId" = followed.key',
);

/** The other kinds are worked out from open rooms and duels, so that they cannot go stale. */
export type StoredKind = Exclude<NewsItem['kind'], 'challenge' | 'turn'>;

export interface Notice {
  readonly playerId: string;
  readonly kind: StoredKind;
  /** It takes the place of earlier news of its kind on this subject. */
  readonly subject: string;
  readonly fromId?: string;
  readonly detail?: string;
  readonly at: Date;
  /** For news that each device marks as read separately: the ids of the devices to tell. */
  readonly unreadOn?: readonly string[];
}

/** Without `feeds`, the players' sockets learn of it at the next poll. */
export async function tell(tx: SqlTx, notices: readonly Notice[], feeds?: Feeds): Promise<void> {
  const playerIds = await newsChanged(
    tx,
    notices.map(({ playerId }) => playerId),
    feeds,
  );
  if (playerIds.length === 0) return;
  // A new serial, so that a device which marks the old news as read does not hide the new.
  await tx.$executeRaw(prepared`
    INSERT INTO "News" ("playerId", kind, subject, "fromId", detail, at, read, "unreadOn")
    SELECT "playerId", kind, subject, "fromId", detail, at, "unreadOn" IS NOT NULL, coalesce("unreadOn", '{}')
    FROM jsonb_populate_recordset(NULL::"News", ${JSON.stringify(notices)}::jsonb)
    WHERE "playerId" = ANY(${playerIds})
    ON CONFLICT ("playerId", kind, subject) DO UPDATE SET serial = excluded.serial,
      "fromId" = excluded."fromId", detail = excluded.detail, at = excluded.at,
      read = excluded.read, "unreadOn" = excluded."unreadOn"`);
  // Keep the latest, but never drop unread news from a moderator or about a device. The statement
  // is not prepared, since the end of a week can fill an empty table faster than its statistics
  // follow.
  await tx.$executeRaw(Prisma.sql`
    DELETE FROM "News" WHERE serial = ANY(ARRAY(
      SELECT serial FROM (
        SELECT serial, row_number() OVER (PARTITION BY "playerId"
          ORDER BY (NOT read AND kind = ANY(${SANCTIONS})) OR "unreadOn" <> '{}' DESC, serial DESC) AS age
        FROM "News" WHERE "playerId" = ANY(${playerIds})
      ) AS own WHERE age > ${LIMITS.newsKept}))`);
}

/** Takes back news that no longer holds. */
export async function retract(
  tx: Tx,
  where: Prisma.NewsWhereInput & { kind?: StoredKind | { not: StoredKind } },
  feeds?: Feeds,
): Promise<void> {
  const told = await tx.news.findMany({ where, select: { playerId: true } });
  if (told.length === 0) return;
  await newsChanged(
    tx,
    told.map(({ playerId }) => playerId),
    feeds,
  );
  await tx.news.deleteMany({ where });
}

/** Makes these players' news refresh, and returns those of them who still exist. */
export async function newsChanged(
  tx: SqlTx,
  playerIds: readonly string[],
  feeds?: Feeds,
): Promise<string[]> {
  if (playerIds.length === 0) return [];
  const rows = await tx.$queryRaw<{ playerId: string }[]>(prepared`
    INSERT INTO "Inbox" AS old SELECT id, 1 FROM "Player" WHERE id = ANY(${playerIds})
    ORDER BY id FOR KEY SHARE
    ON CONFLICT ("playerId") DO UPDATE SET version = old.version + 1 RETURNING "playerId"`);
  for (const { playerId } of rows) feeds?.changed(tx, NEWS, playerId);
  return rows.map(({ playerId }) => playerId);
}

/** The account gets the guest's news, and stands in for the guest in other people's. */
export async function mergeNews(
  tx: Tx,
  guestId: string,
  accountId: string,
  feeds: Feeds,
): Promise<void> {
  await tx.news.updateMany({ where: { fromId: guestId }, data: { fromId: accountId } });
  await tx.$executeRaw`
    UPDATE "News" SET "playerId" = ${accountId} WHERE "playerId" = ${guestId} AND kind <> ALL(${[...DEVICE_NEWS]})
      AND (kind, subject) NOT IN (SELECT kind, subject FROM "News" WHERE "playerId" = ${accountId})`;
  await tx.news.deleteMany({ where: { playerId: accountId, fromId: accountId } });
  await newsChanged(tx, [accountId], feeds);
}
