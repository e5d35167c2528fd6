// A server that is a year old: a few real games of each kind, copied many times over.
import { ROUTE } from '@raiders/engine';
import type { Limits } from '@raiders/protocol';
import { createLog } from '@raiders/server/ops/log';
import { DAY_MS } from '@raiders/server/ops/time';
import { startApp } from '../../support/app.ts';
import { makeFriends, playTry } from '../../support/friends.ts';
import { playLinks, resultOf } from '../../support/player.ts';
import { startRace } from '../../support/race.ts';
import { defer } from '../cleanup.ts';
import { seedPlayers } from './seed.ts';

/** The usual server. Two of its players are veterans. */
const USUAL = {
  veteranRuns: 2000,
  friends: 30,
  accounts: 300,
  runsEach: 20,
  guests: 1000,
  reports: 4000,
};

/** Every endpoint is called many times, and no job runs unless it is asked to. */
const UNLIMITED = Object.fromEntries(
  [
    ...['messageBurst', 'roomsPerPlayer', 'openDuels', 'startsPerHour', 'handoversPerHour'],
    ...['passwordRequestsPerDay', 'partiesPerHostPerDay', 'reportsPerDay', 'clubsPerPlayer'],
    ...['clubDownloadsPerHour', 'relationsPerPlayer', 'sweepMs', 'messagesPerSecond'],
  ].map((limit) => [limit, 1e8]),
) as Partial<Limits>;

/** `game` says who played what and when, and which real match it copies. */
const PLAN = `
  CREATE TEMP TABLE game AS
  WITH given AS (SELECT $1::text AS me, $2::text AS rival, $3::timestamp AS now, $4::int AS friends),
  wanted(player, games) AS (
    SELECT unnest(ARRAY[me, rival]), $5::int FROM given
    UNION ALL SELECT 'account' || n, $6::int FROM generate_series(1, $7::int) n
  ), dated AS (
    SELECT player, n, now - interval '1 hour' - (n - random()) * interval '364 days' / games AS at,
      (ARRAY['campaign', 'race', 'sprint', 'campaign', 'duel', 'ranked', 'campaign', 'race', 'sprint', 'expedition'])[1 + n % 10] AS mode,
      CASE WHEN player = me AND n % 30 < 10 THEN rival
        ELSE 'account' || 1 + (n / 10 + hashtext(player) & 2147483647) % CASE WHEN player = me THEN friends ELSE $7::int END END AS other,
      left(md5(player || ' ' || n), 16) AS id
    FROM given, wanted, generate_series(1, games) n
  ), tried AS (
    SELECT player, now - ago * interval '1 day' AS at FROM given, wanted, generate_series(1, 364) ago
    WHERE player IN (me, rival) OR random() < 0.02
    UNION ALL SELECT 'account' || n, now FROM given, generate_series(1, friends) n
  ), games AS (
    SELECT id, mode, at, id AS heat, CASE WHEN n % 3 = 0 THEN ARRAY[other, player] ELSE ARRAY[player, other] END AS players
    FROM dated WHERE mode = 'race' AND other <> player
    UNION ALL SELECT id, mode, at, id, ARRAY[player, other] FROM dated WHERE mode <> 'race' AND other <> player
    UNION ALL SELECT id || 'b', mode, at, id, ARRAY[other] FROM dated WHERE mode = 'duel' AND other <> player
    UNION ALL SELECT left(md5(player || ' ' || at), 16), 'daily', at, at::date::text, ARRAY[player] FROM tried
  )
  SELECT games.*, original FROM games JOIN (
    SELECT DISTINCT ON (1) setup->>'mode' AS mode, id AS original FROM "Match" ORDER BY 1, "startsAt" DESC
  ) AS latest USING (mode) ORDER BY at`;

/** The triggers are off for the bulk of it, since one statement does their work far faster. */
const COPIES = `
  SET session_replication_role = replica;

  INSERT INTO "Match" (id, setup, rules, board, "startsAt")
  SELECT game.id, setup || CASE mode WHEN 'duel' THEN jsonb_build_object('duel', heat)
    WHEN 'daily' THEN jsonb_build_object('day', heat) WHEN 'ranked' THEN jsonb_build_object('heat', heat)
    ELSE '{}' END, rules, board, at
  FROM game JOIN "Match" m ON m.id = original ORDER BY at;

  INSERT INTO "Run" (id, "matchId", seat, kind, "playerId", log, head, open, result)
  SELECT game.id || seat, game.id, seat, kind, players[seat + 1], log, head, open, result
  FROM game JOIN "Run" ON "matchId" = original ORDER BY at;

  INSERT INTO "RankedRun" ("runId", "playerId", board, score, points, "achievedAt")
  SELECT game.id || 0, players[1],
    regexp_replace(board, '\\d{4}-\\d\\d-\\d\\d', CASE mode WHEN 'daily' THEN heat ELSE date_trunc('week', at)::date::text END),
    score * (0.9 + 0.1 * random()), points, at
  FROM game JOIN "Run" run ON "matchId" = original JOIN "RankedRun" ON "runId" = run.id;

  INSERT INTO "Heat" SELECT DISTINCT ON (1) heat, rules, board, at + interval '1 hour'
  FROM game JOIN "Match" USING (id) WHERE mode IN ('duel', 'daily', 'ranked') ON CONFLICT DO NOTHING;

  INSERT INTO "Duel" (id, "isLink", "senderId", "inviteeId", "sentAt")
  SELECT id, false, players[1], players[2], at FROM game WHERE mode = 'duel' AND id = heat;

  INSERT INTO "Try" ("heatId", mode, "playerId", "matchId", "startedAt", "endedAt", outcome, times, "logSpeed", place, "plainPoints", "fairPoints")
  SELECT heat, game.mode, players[1], id, at, at, outcome, times, "logSpeed",
    CASE WHEN game.mode = 'duel' THEN 1 + ((id = heat) = (heat < '8'))::int END, "plainPoints", "fairPoints"
  FROM game JOIN "Try" ON "matchId" = original ORDER BY at;

  INSERT INTO "Pairing" ("matchId", strength, times) SELECT id, strength, times FROM game JOIN "Pairing" ON "matchId" = original;

  INSERT INTO "Rating" ("playerId", number, mu, sigma, at)
  SELECT players[1], 1 + row_number() OVER (PARTITION BY players[1] ORDER BY game.at), mu, sigma, game.at
  FROM game, (SELECT * FROM "Rating" LIMIT 1) AS first WHERE mode = 'ranked';

  INSERT INTO "SprintRun" ("runId", "playerId", week, earlier, "timeMs")
  SELECT id || 0, players[1], date_trunc('week', at)::date::text, '{}', 60000 + 60000 * random() FROM game
  WHERE mode = 'sprint' ORDER BY at;

  INSERT INTO "Expedition" (id, "playerId", relaxed, depth, score, "bankMs", charms, offer, over, "runIds", "begunAt", "playedAt")
  SELECT id, players[1], false, 1, 5000 * random(), 0, '{}', '{}', true, ARRAY[id || 0], at, at FROM game WHERE mode = 'expedition';

  INSERT INTO "Progress" ("playerId", level, stars, "bestScore")
  SELECT id, level, 2, 5000 FROM "Player", generate_series(1, 10) level WHERE "nameKey" IS NOT NULL ON CONFLICT DO NOTHING;

  INSERT INTO "Flag" ("runId", signals, at) SELECT id || 0, '{}', at FROM game WHERE random() < 0.01;

  INSERT INTO "Act" (at, kind, "playerId") SELECT at, 'dismiss', players[1] FROM game WHERE random() < 0.02;

  INSERT INTO "Trophy" SELECT DISTINCT ON (board) "runId", board, 1 FROM "RankedRun" WHERE board LIKE 'sprint-%'
  ORDER BY board, score DESC;

  ANALYZE;
  INSERT INTO "Played" SELECT * FROM "PlayedNow" ORDER BY at ON CONFLICT DO NOTHING;
  INSERT INTO "Meeting" SELECT * FROM "MeetingNow" ORDER BY at ON CONFLICT DO NOTHING;
  RESET session_replication_role;

  INSERT INTO "Best" ("playerId", board, listed, score, points, "achievedAt", "runId")
  SELECT DISTINCT ON (1, 2) "playerId", board, true, score, points, "achievedAt", "runId" FROM "RankedRun"
  ORDER BY 1, 2, score DESC ON CONFLICT DO NOTHING;`;

/** A tenth of the reports are about names, and the rest about runs. */
const REPORTS = `
  INSERT INTO "Report" ("reporterId", "playerId", "runId", at)
  SELECT 'guest' || 1 + n % $2, CASE WHEN n % 10 = 0 THEN players[1] END, CASE WHEN n % 10 > 0 THEN id || 0 END, at
  FROM generate_series(1, $1) n JOIN (SELECT *, row_number() OVER () AS number FROM game) AS game
    ON number = 1 + floor($1 / 2 * (n::float / $1) ^ 2)
  ON CONFLICT DO NOTHING`;

const FRIENDSHIPS = `
  WITH pair AS (
    SELECT ends FROM generate_series(1, $2 - 1) n, LATERAL (VALUES (ARRAY[$1, 'account' || n]), (ARRAY['account' || n, $1])) AS pair(ends)
  ), joined AS (
    INSERT INTO "ClubMember" SELECT id, 'account' || n, now() FROM "Club", generate_series(1, $2 / 2) n
  )
  INSERT INTO "Relation" SELECT ends[1], ends[2], 'friend' FROM pair`;

/** In this process, to time the driver. `scale` multiplies all that grows with players and with time. */
export async function startOldServer(serverUrl: string, scale: number) {
  // Jobs time out while the copies are made, which is nothing to warn of.
  const log = createLog('error');
  const app = await startApp({ serverUrl, log, limits: { ...UNLIMITED, pollMs: DAY_MS } });
  defer(app.close);
  const [me, rival] = [await app.account('Veteran'), await app.account('Rival')];
  await makeFriends(me, rival);
  await app.db.prisma.player.update({ where: { id: me.me.id }, data: { moderator: true } });
  const club = await me.api('POST /api/clubs', { body: { name: 'Caravan' } });

  for (const level of ROUTE) await me.clearLevel(level);
  const { runId } = await me.clearLevel(1);
  const duel = await me.api('POST /api/duels', { body: rival.me });
  await playTry(me, duel);
  await playTry(me, await me.api('POST /api/daily/runs'));
  await playTry(me, await me.api('POST /api/ranked/runs'));
  await playTry(me, await me.api('POST /api/expedition/runs', { body: {} }));
  for (let run = 0; run < 5; run++) await playTry(me, await me.api('POST /api/sprint/runs'));
  const { matches } = await startRace([me, rival], { size: 'medium' });
  for (const match of matches) playLinks(match);
  for (const match of matches) await resultOf(match).finally(match.close);

  const now = new Date(app.clock.now());
  const [friends, accounts, guests] = [USUAL.friends, USUAL.accounts, USUAL.guests].map(
    (count) => count * scale,
  ) as [number, number, number];
  await seedPlayers(app.db, { prefix: 'account', count: accounts, accounts: true, seenAt: now });
  await seedPlayers(app.db, { prefix: 'guest', count: guests, seenAt: now });
  const client = await app.db.pool.connect();
  const sizes = [friends, USUAL.veteranRuns * scale, USUAL.runsEach, accounts];
  try {
    await client.query(PLAN, [me.me.id, rival.me.id, now.toISOString(), ...sizes]);
    await client.query(COPIES);
    await client.query(REPORTS, [USUAL.reports * scale, guests]);
    await client.query(FRIENDSHIPS, [me.me.id, friends]);
    await client.query('VACUUM ANALYZE');
    await client.query('CHECKPOINT');
  } finally {
    client.release();
  }
  return { app, me, rival, runId, duelId: duel.id, clubCode: club.code };
}

export type OldServer = Awaited<ReturnType<typeof startOldServer>>;
