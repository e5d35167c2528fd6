// Closes a club's weeks, and corrects their champions if a run is struck or released afterwards.
import { retract, tell, type Notice } from '../accounts/inbox.ts';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { SqlTx, Tx } from '../db/transaction.ts';
import type { ClubTitle } from '../generated/client.ts';
import { dayOf } from '../ops/time.ts';
import { lockClubs, type Club } from './store.ts';
import { endOf, isInWeek, readTable, readWeekPoints, type Row } from './table.ts';

/** How soon to look again at a week that waits for a try which began before midnight. */
const RETRY_MS = 10_000;

/** Closes every week of a club that is over. Any node may call this at any time. */
export async function closeWeeks(context: Context, id: string): Promise<void> {
  let isDue = true;
  while (isDue) isDue = await context.db.sqlTransaction((tx) => closeWeek(context, tx, id));
}

/** Returns whether another week is over too, as after the server has been off for long. */
async function closeWeek({ clock, feeds }: Context, tx: SqlTx, id: string): Promise<boolean> {
  const [club] = await lockClubs(tx, [id]);
  if (!club || +club.dueAt > clock.now()) return false;
  const moveTo = (week: string, dueAt: Date) =>
    tx.$executeRaw(prepared`UPDATE "Club" SET week = ${week}, "dueAt" = ${dueAt} WHERE id = ${id}`);

  const underWay = await tx.$queryRaw<unknown[]>(prepared`
    SELECT FROM "ClubMember" JOIN "Try" USING ("playerId")
    WHERE "clubId" = ${id} AND ${isInWeek(club.week)} AND "endedAt" IS NULL AND "matchId" IS NOT NULL LIMIT 1`);
  if (underWay.length > 0) {
    await moveTo(club.week, new Date(clock.now() + RETRY_MS));
    return false;
  }

  const table = await readTable(tx, club, club.week);
  // Nobody wins a week alone.
  const champions = table.length > 1 ? championsOf(contendersOf(table)) : [];
  await saveTitles(tx, club, club.week, champions);
  await tell(tx, newsOf(club, club.week, table, champions, new Date(clock.now())), feeds);

  const next = dayOf(+endOf(club.week));
  await moveTo(next, endOf(next));
  return +endOf(next) <= clock.now();
}

interface Contender {
  readonly playerId: string | null;
  readonly points: number;
}

const contendersOf = (table: readonly Row[]): Contender[] =>
  table.map(({ player, points }) => ({ playerId: player.id, points }));

function championsOf(contenders: readonly Contender[]): Contender[] {
  const best = Math.max(1, ...contenders.map(({ points }) => points));
  return contenders.filter(({ points }) => points === best);
}

async function saveTitles(tx: SqlTx, { id, fair }: Club, week: string, champions: Contender[]) {
  if (champions.length === 0) return;
  await tx.$executeRaw(prepared`
    INSERT INTO "ClubTitle" ("clubId", week, fair, "playerId", points)
    SELECT ${id}, ${week}, ${fair}, "playerId", points
    FROM jsonb_populate_recordset(NULL::"ClubTitle", ${JSON.stringify(champions)}::jsonb)`);
}

function newsOf(
  club: Club,
  week: string,
  table: Row[],
  champions: Contender[],
  at: Date,
): Notice[] {
  const winnerIds = champions.flatMap(({ playerId }) => playerId ?? []);
  if (winnerIds.length === 0) return [];
  return table.map(({ player: { id: playerId } }) => ({
    playerId,
    subject: club.id,
    detail: week,
    at,
    ...(winnerIds.includes(playerId)
      ? { kind: 'club-title' }
      : { kind: 'club-week', fromId: winnerIds[0] }),
  }));
}

/**
 * Decides a closed week again once a player's points in it have changed: in each of their clubs,
 * and wherever they won it, even if they have left since.
 */
export async function recountWeek(tx: Tx, playerId: string, week: string): Promise<void> {
  const won = await tx.clubTitle.findMany({ where: { playerId, week } });
  const joined = await tx.clubMember.findMany({ where: { playerId } });
  const clubs = await lockClubs(
    tx,
    [...won, ...joined].flatMap(({ clubId }) => clubId ?? []),
  );
  if (won.length > 0) await correctTitles(tx, playerId, week, won);

  for (const stored of clubs) {
    if (stored.week <= week) continue;
    const where = { clubId: stored.id, week };
    const titles = await tx.clubTitle.findMany({ where });
    const club = { ...stored, fair: titles[0]?.fair ?? stored.fair };
    const table = await readTable(tx, club, week);
    const isListed = (id: string | null) => table.some(({ player }) => player.id === id);
    const tookPart = isListed(playerId) || titles.some((title) => title.playerId === playerId);
    if (!tookPart || (titles.length === 0 && table.length < 2)) continue;

    // A champion who has since left is in the table no more.
    const gone = titles.filter((title) => !isListed(title.playerId));
    const champions = championsOf([...contendersOf(table), ...gone]);
    await tx.clubTitle.deleteMany({ where });
    await saveTitles(tx, club, week, champions);

    const idsOf = (some: Contender[]) => String(some.map((one) => one.playerId).sort());
    if (idsOf(champions) === idsOf(titles)) continue;
    const toldIds = [playerId, ...table.map(({ player }) => player.id)];
    const told = { playerId: { in: toldIds }, subject: club.id };
    await retract(tx, { ...told, detail: week });
    const isLatest = club.week === dayOf(+endOf(week));
    if (isLatest) await tell(tx, newsOf(club, week, table, champions, endOf(week)));
  }
}

/**
 * Updates the points of a player's titles. A closed club has no table to recount, so its title is
 * deleted if the points have fallen.
 */
async function correctTitles(tx: Tx, playerId: string, week: string, titles: ClubTitle[]) {
  const pointsOf = await readWeekPoints(tx, playerId, week);
  for (const { serial, clubId, fair, points: before } of titles) {
    const where = { serial };
    const points = pointsOf(fair);
    if (clubId) await tx.clubTitle.updateMany({ where, data: { points } });
    else if (points < before) await tx.clubTitle.deleteMany({ where });
  }
}
