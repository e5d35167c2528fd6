import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { sweepGuests } from './accounts/players.ts';
import { accountRoutes } from './accounts/routes.ts';
import { Sessions } from './accounts/sessions.ts';
import { campaignMode } from './campaign/mode.ts';
import { campaignRoutes } from './campaign/routes.ts';
import { dailyMode } from './daily/mode.ts';
import { dailyRoutes } from './daily/routes.ts';
import { defineFriendsFeed } from './friends/feed.ts';
import { friendIdsOf, friendsChanged } from './friends/relations.ts';
import { friendRoutes } from './friends/routes.ts';
import { serveSockets } from './gateway/gateway.ts';
import { leaderboardRoutes } from './leaderboards/routes.ts';
import { defineMatchFeed } from './matches/feed.ts';
import { Matches } from './matches/matches.ts';
import { Admission } from './platform/admission.ts';
import type { Bus } from './platform/bus.ts';
import type { Clock } from './platform/clock.ts';
import type { Config } from './platform/config.ts';
import type { Context } from './platform/context.ts';
import type { Database } from './platform/database.ts';
import { Feeds } from './platform/feeds.ts';
import { Health } from './platform/health.ts';
import { createHttp } from './platform/http.ts';
import { Jobs } from './platform/jobs.ts';
import { createLog } from './platform/log.ts';
import { Metrics } from './platform/metrics.ts';
import { servePages } from './platform/pages.ts';
import { Presence } from './platform/presence.ts';
import { createRoute } from './platform/routes.ts';
import { statusRoutes } from './platform/status.ts';
import { sweepThrottles } from './platform/throttle.ts';
import { VACUUM_MS, vacuumWornTables } from './platform/vacuum.ts';
import { profileRoutes } from './profiles/routes.ts';
import { defineRoomFeed } from './races/feed.ts';
import { raceMode } from './races/mode.ts';
import { Rooms } from './races/rooms.ts';
import { raceRoutes } from './races/routes.ts';
import { roomsVisited } from './races/store.ts';
import { tidyRooms } from './races/tidy.ts';
import { ghostMode, replayRoutes } from './replays/routes.ts';

interface Parts {
  readonly config: Config;
  readonly db: Database;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly log?: Logger;
}

/** Wires one node together. It neither listens nor owns the parts that it is given. */
export async function buildApp({
  config,
  db,
  bus,
  clock,
  log = createLog(config.logLevel),
}: Parts): Promise<FastifyInstance> {
  const { limits, publicUrl } = config;
  const metrics = new Metrics();
  const app = await createHttp(config, log, metrics);
  const jobs = new Jobs(log);
  const health = new Health(db.pool, log);
  const admission = new Admission(health, limits.waitingRequests);
  const feeds = new Feeds(db, bus, jobs);
  const context: Context = { db, bus, feeds, jobs, clock, limits, metrics };

  const sessions = new Sessions(context, publicUrl);
  const matches = new Matches(context, {
    campaign: campaignMode(context),
    daily: dailyMode(context),
    race: raceMode(context),
    ghost: ghostMode(context),
  });
  const rooms = new Rooms(context, matches);
  const presence = new Presence(context, async (tx, { roomCodes, playerIds }) => {
    await roomsVisited(context, tx, roomCodes);
    if (playerIds.length > 0) await friendsChanged(context, tx, await friendIdsOf(tx, playerIds));
  });

  defineMatchFeed(matches);
  defineRoomFeed(context, presence);
  defineFriendsFeed(context);

  const build = await servePages(app, publicUrl);
  await serveSockets(app, sessions, admission, { context, health, presence, rooms, log, build });

  const route = createRoute(app, admission, (request, reply) => sessions.identify(request, reply));
  statusRoutes(app, route, health, config);
  accountRoutes(route, context, sessions);
  campaignRoutes(route, matches);
  dailyRoutes(route, matches);
  replayRoutes(route, matches);
  raceRoutes(route, rooms);
  friendRoutes(route, context, rooms);
  leaderboardRoutes(route, context);
  profileRoutes(route, context);

  const followedMatches = () => feeds.ofKind('match').length;
  metrics.gauge('matches_followed', 'Matches that sockets here follow', followedMatches);
  metrics.gauge('requests_waiting', 'Requests in line for the database', () => admission.waiting);
  metrics.gauge('database_up', 'Whether the database answers', () => Number(!health.isAway));
  metrics.gauge('pool_open', 'Connections to the database', () => db.pool.totalCount);
  metrics.gauge('pool_idle', 'Connections that are free', () => db.pool.idleCount);
  metrics.gauge('pool_waiting', 'Queries that wait for a connection', () => db.pool.waitingCount);
  if (config.metricsToken) metrics.serve(app, config.metricsToken);

  jobs.every(limits.pollMs, 'Checking the database', () => health.check());
  jobs.every(limits.pollMs, 'Catching up', () => feeds.catchUp());
  jobs.every(limits.pollMs, 'Settling overdue matches', () => matches.settleOverdue());
  jobs.every(limits.pollMs, 'Tidying rooms', () => tidyRooms(rooms));
  if (!config.databaseUrl) jobs.every(VACUUM_MS, 'Vacuuming', () => vacuumWornTables(db.pool));
  jobs.every(limits.sweepMs, 'Sweeping', async () => {
    await sessions.sweep();
    await sweepGuests(context);
    await sweepThrottles(context);
  });

  app.addHook('onClose', async () => {
    await jobs.stop();
    health.close();
    await jobs.run('Leaving the cluster', () => presence.close());
  });
  return app;
}
