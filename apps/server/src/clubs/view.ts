import { weekPointsOf } from '@raiders/engine';
import type { ClubInvitation, ClubSummary, ClubTitle, ClubView } from '@raiders/protocol';
import { shownPlayer } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import { readOnline } from '../friends/view.ts';
import { Prisma } from '../generated/client.ts';
import { DAY_MS, weekOf } from '../ops/time.ts';
import { calledRaceOf } from './clubs.ts';
import type { Club } from './store.ts';
import { endOf, placesBy, readTable } from './table.ts';

/** Half a year. The owner's download has every week. */
const TITLES_SHOWN = 26;

/** In SQL, over a row `c` of "Club". */
const MEMBER_COUNT = Prisma.sql`(SELECT count(*)::int
  FROM "ClubMember" JOIN "Player" ON id = "playerId" WHERE "clubId" = c.id AND NOT banned)`;

export async function listClubs(db: Sql, playerId: string): Promise<ClubSummary[]> {
  return db.$queryRaw<ClubSummary[]>(prepared`
    SELECT code, name, emblem, ${MEMBER_COUNT} AS members
    FROM "ClubMember" own JOIN "Club" c ON c.id = own."clubId"
    WHERE own."playerId" = ${playerId} ORDER BY own."joinedAt" DESC`);
}

export async function readLatestCode(db: Sql, playerId: string): Promise<string | null> {
  const [club] = await db.$queryRaw<{ code: string }[]>(prepared`
    SELECT code FROM "ClubMember" JOIN "Club" ON id = "clubId"
    WHERE "playerId" = ${playerId} ORDER BY "joinedAt" DESC LIMIT 1`);
  return club?.code ?? null;
}

export async function viewInvitation(db: Sql, club: Club): Promise<ClubInvitation> {
  const { id, code, name, emblem } = club;
  const [row] = await db.$queryRaw<Pick<ClubInvitation, 'owner' | 'members'>[]>(prepared`
    SELECT ${shownPlayer('c."ownerId"')} AS owner, ${MEMBER_COUNT} AS members FROM "Club" c WHERE id = ${id}`);
  return { code, name, emblem, owner: null, members: 0, ...row };
}

export async function viewClub(context: Context, club: Club, viewerId: string): Promise<ClubView> {
  const { sql } = context.db;
  const now = context.clock.now();
  const week = weekOf(now);
  const today = Math.floor((now - Date.parse(week)) / DAY_MS);

  const rows = await readTable(sql, club, week);
  const before = placesBy(rows.map(({ days }) => weekPointsOf(days.slice(0, today))));
  const online = await readOnline(
    sql,
    rows.map(({ player }) => player.id),
  );
  const blocked = await readBlocked(sql, viewerId);
  const titles = await readTitleCounts(sql, club.id);
  const table = rows.map(({ timesMs, ...row }, index) => {
    const { id } = row.player;
    return {
      ...row,
      climbed: Math.max(0, (before[index] ?? 0) - (row.place ?? 0)),
      todayMs: timesMs[today] ?? null,
      titles: titles.get(id) ?? 0,
      online: online.has(id) && !blocked.has(id),
      blocked: blocked.get(id) ?? false,
    };
  });

  const { code, name, emblem, fair, ownerId } = club;
  return {
    code,
    name,
    emblem,
    fair,
    week,
    today,
    table,
    owner: table.find(({ player }) => player.id === ownerId)?.player ?? null,
    members: table.length,
    endsInMs: +endOf(week) - now,
    champions: await sql.$queryRaw<ClubTitle[]>(prepared`
      SELECT week, points, ${shownPlayer('"playerId"')} AS player FROM "ClubTitle" WHERE "clubId" = ${club.id}
      ORDER BY week DESC, serial LIMIT ${TITLES_SHOWN}`),
    race: calledRaceOf(context, club),
  };
}

/** Everybody with a block between them and the viewer, and whether it is the viewer's own. */
async function readBlocked(db: Sql, viewerId: string): Promise<Map<string, boolean>> {
  const rows = await db.$queryRaw<{ id: string; isOwn: boolean }[]>(prepared`
    SELECT "fromId" AS id, false AS "isOwn" FROM "Relation" WHERE "toId" = ${viewerId} AND kind = 'block'
    UNION ALL SELECT "toId", true FROM "Relation" WHERE "fromId" = ${viewerId} AND kind = 'block' ORDER BY 2`);
  return new Map(rows.map(({ id, isOwn }) => [id, isOwn]));
}

async function readTitleCounts(db: Sql, clubId: string): Promise<Map<string, number>> {
  const rows = await db.$queryRaw<{ playerId: string; count: number }[]>(prepared`
    SELECT "playerId", count(*)::int FROM "ClubTitle" WHERE "clubId" = ${clubId} GROUP BY 1`);
  return new Map(rows.map(({ playerId, count }) => [playerId, count]));
}
