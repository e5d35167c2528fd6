import { LIMITS } from '@raiders/protocol';
import { DAY_MS } from '../../../apps/server/src/ops/time.ts';
import { startApp } from '../../support/app.ts';
import { makeFriends, playTry } from '../../support/friends.ts';
import { copyRun } from '../../support/history.ts';
import { defer } from '../cleanup.ts';
import { timeQueries } from '../load/queries.ts';
import { seedPlayers } from '../load/seed.ts';
import { startDatabase, type DatabaseKind } from '../load/servers.ts';
import { atMost, median, show, sum, type Row } from '../report.ts';

const FRIENDS = 300;
const DUELS = 2000;
const DAYS = 365;
const WARM_UPS = 100;
const REPEATS = 30;

/** What the home page asks for. Its news comes over the socket, by the same queries. */
const REQUESTS = [
  'GET /api/sessions/current',
  'GET /api/campaign',
  'GET /api/me/games',
  'GET /api/daily',
  'GET /api/news',
] as const;

/** Adds to the player's one duel and one daily try: a year of both, and friends who all played today. */
const HISTORY = `
  WITH given AS (SELECT $1::text AS me, $2::text AS duel, $3::timestamp AS now),
  related AS (
    INSERT INTO "Relation" SELECT ends[1], ends[2], 'friend' FROM given, generate_series(1, ${FRIENDS - 1}) n,
      LATERAL (VALUES (ARRAY[me, 'friend' || n]), (ARRAY['friend' || n, me])) AS pair(ends)
  ), past AS (
    SELECT duel || '-' || n AS id, 'duel' AS mode, now - n * interval '${DAYS} days' / ${DUELS} AS at, n
    FROM given, generate_series(1, ${DUELS}) n
    UNION ALL
    SELECT (now::date - n)::text, 'daily', now - n * interval '1 day', n FROM given, generate_series(1, ${DAYS}) n
  ), heats AS (
    INSERT INTO "Heat" SELECT past.id, rules, board, at FROM past, given JOIN "Heat" ON "Heat".id = duel
  ), sides AS (
    SELECT past.*, ARRAY[me, 'friend' || 1 + n % ${FRIENDS - 1}] AS ids FROM past, given
  ), duels AS (
    INSERT INTO "Duel" (id, "isLink", "senderId", "inviteeId", "sentAt")
    SELECT id, false, ids[1 + n % 2], ids[2 - n % 2], at FROM sides WHERE mode = 'duel'
  ), news AS (
    INSERT INTO "News" ("playerId", kind, subject, "fromId", detail, at)
    SELECT ids[1], 'duel-result', id, ids[2], 'won', at FROM sides WHERE mode = 'duel' AND n < ${LIMITS.newsKept}
  )
  INSERT INTO "Try" ("heatId", mode, "playerId", "startedAt", "endedAt", outcome, times, place)
  SELECT id, mode, ids[side], at, at, 'cleared', ARRAY(SELECT generate_series(1000, 40000, 1000)), side
  FROM sides, generate_series(1, 2) side
  UNION ALL
  SELECT now::date::text, 'daily', 'friend' || n, now, now, 'cleared', '{}', NULL FROM given, generate_series(1, ${FRIENDS - 1}) n`;

/** The time that the home page's queries take, for a veteran. In this process, to time the driver. */
export async function measureHome(database: DatabaseKind): Promise<Row[]> {
  const serverUrl = database === 'postgres' ? await startDatabase() : '';
  // No polls, whose queries would be counted too.
  const app = await startApp({ serverUrl, limits: { pollMs: DAY_MS } });
  defer(app.close);
  const [veteran, friend] = [await app.account(), await app.account()];
  await makeFriends(veteran, friend);
  const duel = await veteran.api('POST /api/duels', { body: {} });
  await copyRun(app.db, (await playTry(veteran, duel)).runId, DUELS + DAYS);
  await playTry(veteran, await veteran.api('POST /api/daily/runs'));
  for (let sent = 0; sent < LIMITS.openDuels; sent++)
    await friend.api('POST /api/duels', { body: veteran.me });
  await seedPlayers(app.db, { prefix: 'friend', count: FRIENDS - 1, accounts: true });
  await app.db.pool.query(HISTORY, [
    veteran.me.id,
    duel.id,
    new Date(app.clock.now()).toISOString(),
  ]);
  await app.db.pool.query('VACUUM ANALYZE');

  // The embedded database's code is compiled as it runs.
  for (let repeat = 0; repeat < WARM_UPS; repeat++)
    for (const request of REQUESTS) await veteran.api(request);

  const medians: number[] = [];
  for (const request of REQUESTS) {
    const times = [];
    for (let repeat = 0; repeat < REPEATS; repeat++)
      times.push(await timeQueries(() => veteran.api(request)));
    medians.push(median(times));
  }
  const detail = REQUESTS.map(
    (name, index) => `${name.split('/').at(-1)} ${show(medians[index] ?? NaN)}`,
  ).join(', ');
  return [
    atMost(
      `Home, with ${FRIENDS} friends and ${show(DUELS)} duels: database time`,
      sum(medians),
      10,
      ' ms',
      detail,
    ),
  ];
}
