import type { Player } from '@raiders/engine';
import { clubPath, DEVICE_NEWS, profilePath, SANCTIONS, type NewsItem } from '@raiders/protocol';
import type { StoredKind } from '../accounts/inbox.ts';
import { PLAYER_JSON } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import { blockBetween } from '../friends/relations.ts';
import { Prisma } from '../generated/client.ts';

/** Something that waits for a player's answer until it expires. */
export interface Pending extends Pick<NewsItem, 'href' | 'at' | 'detail' | 'timeMs'> {
  readonly kind: 'challenge' | 'turn';
  readonly fromId: string;
  readonly expiresAt: number;
}

/** A mode in which players wait for each other. It calls `newsChanged` when this changes. */
export interface NewsSource {
  pending?(context: Context, playerId: string): Promise<Pending[]>;
}

interface Row {
  serial: number;
  kind: StoredKind;
  subject: string;
  fromId: string | null;
  detail: string | null;
  at: Date;
  read: boolean;
  unreadOn: string[];
  club: NewsItem['club'] | null;
}

function hrefOf({ kind, subject, detail, club }: Row, from?: Player): string {
  switch (kind) {
    case 'duel-result':
    case 'duel-declined':
      return `/duel/${subject}`;
    case 'missed-challenge':
      return profilePath(from?.name ?? '', 'rivalry');
    case 'friend-request':
    case 'friend-accepted':
      return '/friends';
    case 'passed':
      return `/leaderboards?board=${detail}&period=all&among=friends`;
    case 'trophy':
      return '/sprint';
    case 'club-race':
      return detail ?? '';
    case 'club-week':
    case 'club-title':
    case 'club-owner':
    case 'club-removed':
    case 'club-closed':
    case 'rename-club':
      return club ? clubPath(club.code) : '/club';
    case 'strike':
      return `/replay/${subject}`;
    case 'rename':
    case 'replace-nicknames':
    case 'new-password':
    case 'new-device':
      return '/account';
  }
}

const PRESSING: readonly NewsItem['kind'][] = [
  'challenge',
  'club-race',
  ...SANCTIONS,
  ...DEVICE_NEWS,
  'turn',
  'friend-request',
  'duel-result',
  'club-title',
];

function urgencyOf({ kind, unread }: NewsItem): number {
  if (!unread) return PRESSING.length + 1;
  return PRESSING.includes(kind) ? PRESSING.indexOf(kind) : PRESSING.length;
}

/** A player's news, before it is known which device is to see it. */
export type PlayerNews = (NewsItem & { readonly unreadOn?: readonly string[] })[];

export function newsOn(deviceId: string, news: PlayerNews): NewsItem[] {
  return news
    .map(({ unreadOn = [], ...one }) => ({
      ...one,
      unread: one.unread || unreadOn.includes(deviceId),
    }))
    .sort((a, b) => urgencyOf(a) - urgencyOf(b));
}

export async function readNews(
  context: Context,
  sources: readonly NewsSource[],
  playerId: string,
): Promise<PlayerNews> {
  const { db, clock, limits } = context;
  const rows = await db.sql.$queryRaw<Row[]>(prepared`
    SELECT serial, kind, subject, "fromId", detail, at, read, "unreadOn", CASE WHEN kind LIKE '%club%' THEN
      (SELECT json_build_object('code', code, 'name', name, 'emblem', emblem) FROM "Club" WHERE id = subject) END AS club
    FROM "News"
    WHERE "playerId" = ${playerId} ORDER BY serial DESC`);
  const pending: Pending[] = [];
  for (const source of sources)
    pending.push(...((await source.pending?.(context, playerId)) ?? []));

  const fromIds = [...rows, ...pending].flatMap(({ fromId }) => fromId ?? []);
  const senders = await readSenders(db.sql, playerId, fromIds);
  const isShown = ({ fromId }: { fromId: string | null }) => !fromId || senders.has(fromId);

  const waiting = pending
    .filter((one) => isShown(one) && one.expiresAt > clock.now())
    .sort((a, b) => a.expiresAt - b.expiresAt)
    .slice(0, limits.newsKept)
    .map(({ fromId, expiresAt, ...item }) => ({
      ...item,
      unread: true,
      from: senders.get(fromId),
      expiresInMs: expiresAt - clock.now(),
    }));
  const stored = rows.filter(isShown).flatMap((row) => {
    const { serial: id, kind, fromId, detail, at, read, unreadOn, club } = row;
    // A call to race lapses as a challenge does.
    const expiresInMs = kind === 'club-race' ? +at + limits.challengeMs - clock.now() : undefined;
    if (expiresInMs !== undefined && expiresInMs <= 0) return [];
    const from = senders.get(fromId ?? '');
    return {
      id,
      kind,
      href: hrefOf(row, from),
      at: +at,
      unread: !read,
      unreadOn,
      from,
      detail: detail ?? undefined,
      club: club ?? undefined,
      expiresInMs,
    };
  });
  return [...waiting, ...stored];
}

/** Leaves out whoever is banned, or has a block between them and the reader. */
async function readSenders(db: Sql, readerId: string, ids: string[]): Promise<Map<string, Player>> {
  if (ids.length === 0) return new Map();
  const rows = await db.$queryRaw<{ player: Player }[]>(prepared`
    SELECT ${PLAYER_JSON} AS player FROM "Player"
    WHERE id = ANY(${ids}) AND NOT banned AND NOT ${blockBetween(Prisma.raw('"Player".id'), readerId)}`);
  return new Map(rows.map(({ player }) => [player.id, player]));
}
