// A full club with a long past, and the end of a week for many clubs. In this process, to time the
// driver and to move the clock.
import assert from 'node:assert/strict';
import { CLUB_CODE_LENGTH, CLUB_EMBLEMS, dailyLeaderboard, LIMITS } from '@raiders/protocol';
import { DAY_MS, dayOf, WEEK_MS, weekOf } from '@raiders/server/ops/time';
import { startApp } from '../../support/app.ts';
import { playTry } from '../../support/friends.ts';
import { until } from '../../support/until.ts';
import { defer, withCleanup } from '../cleanup.ts';
import { timeQueries } from '../load/queries.ts';
import { seededPlayers, seedPlayers } from '../load/seed.ts';
import { startDatabase, type DatabaseKind } from '../load/servers.ts';
import { atMost, median, note, show, type Row } from '../report.ts';
import { linkBeside } from './chores.ts';

const FULL = LIMITS.clubMembers;
const WEEKS = 104;
const WARM_UPS = 100;
const REPEATS = 30;

const CLUBS = 10_000;
const PLAYERS = 20_000;
/** The size of all clubs but one in a hundred, which is full. */
const USUAL_SIZE = 10;
const PATIENCE_MS = 20 * 60_000;

export async function measureClubs(database: DatabaseKind): Promise<Row[]> {
  const serverUrl = database === 'postgres' ? await startDatabase() : '';
  return [
    ...(await withCleanup(() => measureOldClub(serverUrl))),
    await withCleanup(() => measureClosing(serverUrl)),
  ];
}

/** A Sunday, with guests who have each cleared the daily board on all of so many weeks' days. */
async function startOnSunday(serverUrl: string, pollMs: number, count: number, weeks: number) {
  const limits = { pollMs, sweepMs: PATIENCE_MS, messagesPerSecond: 1000 };
  const app = await startApp({ serverUrl, limits });
  defer(app.close);
  const { clock, db } = app;
  clock.advance(Date.parse(weekOf(clock.now())) + 6.5 * DAY_MS - clock.now());
  const [today, week] = [dayOf(clock.now()), weekOf(clock.now())];

  // A real try deals today's board, which the earlier days copy.
  const bystander = await app.guest();
  await playTry(bystander, await bystander.api('POST /api/daily/runs'));
  const group = { prefix: 'member', count, seenAt: new Date(clock.now()) };
  await seedPlayers(db, group);
  await db.pool.query(
    `INSERT INTO "Heat" SELECT (id::date - ago)::text, rules, board, id::date - ago + 1
    FROM "Heat", generate_series(1, $1 - 1) ago`,
    [7 * weeks],
  );
  // Day by day, so that a player's tries lie as far apart on disk as real ones do.
  await db.pool.query(
    `INSERT INTO "Try" ("heatId", mode, "playerId", "startedAt", "endedAt", outcome, times, "plainPoints", "fairPoints")
    SELECT id, 'daily', 'member' || n, id::date, id::date, 'cleared', (SELECT times FROM "Try"),
      200 + 700 * random(), 500 + 1000 * random()
    FROM "Heat", generate_series(1, $1) n ORDER BY "Heat".id`,
    [count],
  );
  return { app, bystander, group, today, week };
}

async function settle({ db: { pool } }: Awaited<ReturnType<typeof startApp>>): Promise<void> {
  await pool.query('VACUUM ANALYZE');
  await pool.query('CHECKPOINT');
}

async function measureOldClub(serverUrl: string): Promise<Row[]> {
  // No polls, whose queries would be counted too.
  const { app, bystander, group, today, week } = await startOnSunday(
    serverUrl,
    DAY_MS,
    FULL,
    WEEKS,
  );
  const [owner, guest] = seededPlayers(app.url, group);
  assert(owner && guest);
  const params = await owner.api('POST /api/clubs', { body: { name: 'Old hands' } });
  await app.db.pool.query(
    `WITH members AS (
      INSERT INTO "ClubMember" SELECT id, 'member' || n, $1::date - 7 * ${WEEKS - 1} FROM "Club", generate_series(1, ${FULL}) n
      ON CONFLICT ("clubId", "playerId") DO UPDATE SET "joinedAt" = excluded."joinedAt"
    ), titles AS (
      INSERT INTO "ClubTitle" ("clubId", week, "playerId", points, fair)
      SELECT id, ($1::date - 7 * n)::text, 'member' || n, 7000, fair FROM "Club", generate_series(1, ${WEEKS - 1}) n
    )
    INSERT INTO "Best" ("playerId", board, listed, score, "achievedAt", "runId")
    SELECT "playerId", replace($2, $3, "heatId"), false, "fairPoints", "endedAt", serial FROM "Try" WHERE "matchId" IS NULL`,
    [week, dailyLeaderboard(today), today],
  );
  await settle(app);

  const open = async () => {
    const club = await guest.api('GET /api/clubs/:code', { params });
    assert('table' in club && club.table.filter(({ place }) => place).length === FULL);
  };
  const narrow = async () => {
    const asked = { params: { board: 'daily' }, query: { club: params.code } };
    assert.equal((await guest.api('GET /api/leaderboards/:board', asked)).total, FULL);
  };
  const download = async () => {
    const response = await owner.fetch(`/api/clubs/${params.code}/results.csv`);
    assert.equal((await response.text()).trim().split('\n').length, 1 + FULL * WEEKS);
  };
  const leave = () =>
    guest.api('DELETE /api/clubs/:code/members/:id', { params: { ...params, id: 'member2' } });
  const join = () =>
    guest.api('POST /api/clubs/:code/members', { params, body: { nickname: 'Latecomer' } });
  const timed = (name: string, ms: number) => note(`  ${name}`, ms, `${show(ms)} ms`);

  const name = `A club of ${FULL}, ${WEEKS} weeks old: database time to open`;
  return [
    atMost(name, await databaseMsOf(open), 20, ' ms'),
    timed('to narrow a leaderboard to it', await databaseMsOf(narrow)),
    timed("to list a member's clubs", await databaseMsOf(() => guest.api('GET /api/clubs'))),
    timed("to open a member's daily page", await databaseMsOf(() => guest.api('GET /api/daily'))),
    timed('to download its results', await timeQueries(download)),
    await linkBeside(bystander, '  downloading them', download),
    // Last, since a member who joins anew has no past weeks to download.
    timed('to join it', await databaseMsOf(join, leave)),
  ];
}

/** The median, once the embedded database has compiled the code that it needs. */
async function databaseMsOf(work: () => Promise<unknown>, prepare?: () => Promise<unknown>) {
  const times: number[] = [];
  while (times.length < WARM_UPS + REPEATS) {
    await prepare?.();
    times.push(await timeQueries(work));
  }
  return median(times.slice(WARM_UPS));
}

async function measureClosing(serverUrl: string): Promise<Row> {
  const { app, bystander, week } = await startOnSunday(serverUrl, LIMITS.pollMs, PLAYERS, 1);
  const { clock, db } = app;
  const dueAt = new Date(Date.parse(week) + WEEK_MS);
  await db.pool.query(
    `WITH member AS (
      SELECT club, seat, 'member' || 1 + (club * ${USUAL_SIZE} + seat) % ${PLAYERS} AS id
      FROM generate_series(1, ${CLUBS}) club,
        generate_series(1, CASE club % 100 WHEN 0 THEN ${FULL} ELSE ${USUAL_SIZE} END) seat
    ), clubs AS (
      INSERT INTO "Club" (id, code, name, emblem, fair, "ownerId", week, "dueAt")
      SELECT 'club' || club, lpad(club::text, ${CLUB_CODE_LENGTH}, '0'), 'Club ' || club, $3, true, id, $1::text, $2
      FROM member WHERE seat = 1
    )
    INSERT INTO "ClubMember" SELECT 'club' || club, id, $1::text::date FROM member`,
    [week, dueAt.toISOString(), CLUB_EMBLEMS[0]],
  );
  await settle(app);

  clock.advance(+dueAt - clock.now());
  const isOpen = () => db.prisma.club.findFirst({ where: { dueAt }, orderBy: { dueAt: 'asc' } });
  const row = await linkBeside(bystander, `Closing the weeks of ${show(CLUBS)} clubs`, () =>
    until(async () => !(await isOpen()), PATIENCE_MS, 1000),
  );
  assert.equal(await db.prisma.club.count({ where: { titles: { some: { week } } } }), CLUBS);
  return row;
}
