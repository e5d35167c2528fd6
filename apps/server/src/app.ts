import type { Setup, SetupOf } from '@raiders/protocol';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { deviceRoutes } from './accounts/device-routes.ts';
import { applyDuePasswords } from './accounts/password-requests.ts';
import { passwordRoutes } from './accounts/password-routes.ts';
import { isModerator } from './accounts/players.ts';
import { accountRoutes } from './accounts/routes.ts';
import { sessionCookieOf, Sessions } from './accounts/sessions.ts';
import { sweepEmptyMatches, sweepGuests } from './accounts/sweep.ts';
import { awardRoutes } from './awards/awards.ts';
import { campaign } from './campaign/mode.ts';
import { hasClearedFirstCity } from './campaign/progress.ts';
import { clubPreviews, clubRoutes } from './clubs/routes.ts';
import type { Context } from './context.ts';
import { daily } from './daily/mode.ts';
import { CHECKPOINT_MS, checkpointIfDue } from './db/checkpoints.ts';
import type { Database } from './db/database.ts';
import { isOutage } from './db/errors.ts';
import { freezeOldTables, VACUUM_MS, vacuumBloatedTables } from './db/vacuum.ts';
import { duel } from './duels/mode.ts';
import { expedition } from './expeditions/mode.ts';
import { defineFriendsFeed } from './friends/feed.ts';
import { friendRoutes } from './friends/routes.ts';
import { sweepTries } from './heats/lifecycle.ts';
import { Admission } from './http/admission.ts';
import { servePages } from './http/pages.ts';
import { previewTags } from './http/previews.ts';
import { createRoute } from './http/routes.ts';
import { createHttp } from './http/server.ts';
import { statusRoutes } from './http/status.ts';
import { sweepThrottles } from './http/throttle.ts';
import type { Leaderboards } from './leaderboards/bests.ts';
import { leaderboardRoutes } from './leaderboards/routes.ts';
import { lifecycleOf } from './lifecycle/lifecycle.ts';
import type { Bus } from './live/bus.ts';
import { Feeds } from './live/feeds.ts';
import { serveSockets } from './live/gateway.ts';
import { Presence } from './live/presence.ts';
import { Uptime } from './live/uptime.ts';
import { defineMatchFeed } from './matches/feed.ts';
import { Matches } from './matches/matches.ts';
import { matchRoutes } from './matches/routes.ts';
import { hasOpenRun } from './matches/store.ts';
import type { Mode } from './mode.ts';
import { moderationRoutes } from './moderation/routes.ts';
import { serveNews } from './news/feed.ts';
import { Capacity } from './ops/capacity.ts';
import type { Config } from './ops/config.ts';
import { Health } from './ops/health.ts';
import { Jobs } from './ops/jobs.ts';
import { createLog } from './ops/log.ts';
import { Metrics } from './ops/metrics.ts';
import type { WallClock } from './ops/time.ts';
import { party } from './parties/mode.ts';
import { profilePreviews, profileRoutes } from './profiles/routes.ts';
import { race } from './races/mode.ts';
import { ranked } from './ranked/mode.ts';
import { ghost } from './replays/mode.ts';
import { sprint } from './sprint/mode.ts';

type Modes = Readonly<Record<string, Mode>>;

/** The ways to play, by the name that their matches are stored under. */
export const MODES: { readonly [Name in Setup['mode']]: Mode<SetupOf<Name>> } = {
  campaign,
  daily,
  race,
  ranked,
  duel,
  ghost,
  sprint,
  expedition: expedition(hasClearedFirstCity),
  party,
};

const leaderboardsOf = (modes: Modes): Leaderboards[] =>
  Object.values(modes).flatMap(({ leaderboards }) => (leaderboards ? [leaderboards] : []));

interface AppOptions {
  readonly config: Config;
  readonly db: Database;
  readonly bus: Bus;
  readonly clock: WallClock;
  readonly log?: Logger;
  readonly modes?: Modes;
  /** No other node serves this database. */
  readonly isAlone?: boolean;
}

/** Wires one node together. The caller makes it listen, and closes the database and the bus. */
export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const log = options.log ?? createLog(options.config.logLevel);
  const jobs = new Jobs(log, isOutage);
  try {
    return await wire(options, log, jobs);
  } catch (error) {
    // Their timers would keep the process alive, with nothing listening.
    await jobs.stop();
    throw error;
  }
}

async function wire(
  { config, db, bus, clock, modes = MODES, isAlone = false }: AppOptions,
  log: Logger,
  jobs: Jobs,
): Promise<FastifyInstance> {
  const { limits, nameFilter, publicUrl } = config;
  const metrics = new Metrics();
  const app = await createHttp(config, log, metrics);
  const health = new Health(db, log);
  const admission = new Admission(health, jobs, limits);
  const feeds = new Feeds(db, bus, jobs);
  const presence = new Presence(db, jobs, limits);
  const uptime = new Uptime(db, clock, jobs, limits, isAlone);
  const capacity = new Capacity(limits, (playerId) => hasOpenRun(db.sql, playerId));
  const context: Context = {
    db,
    feeds,
    presence,
    uptime,
    capacity,
    jobs,
    clock,
    limits,
    nameFilter,
    metrics,
  };

  const sessions = new Sessions(context, publicUrl, await sessionCookieOf(db.sql));
  const previews = { ...profilePreviews(context), ...clubPreviews(context) };
  const build = await servePages(app, publicUrl, (request, origin) =>
    previewTags(request, origin, previews, admission),
  );
  await serveSockets(app, (request) => admission.run(request.raw, () => sessions.find(request)), {
    ...context,
    health,
    log,
    build,
  });
  const route = createRoute(app, admission, {
    identify: (request, reply) => sessions.identify(request, reply),
    isModerator: (player) => isModerator(db.prisma, player),
    hasCapacityFor: (player) => capacity.admits(player?.id),
  });
  statusRoutes(app, route, health, config);

  const matches = new Matches(context, modes);
  defineMatchFeed(matches);
  matchRoutes(route, matches);
  const services = { context, route, matches };
  for (const mode of Object.values(modes)) {
    mode.serve(services);
    Object.assign(previews, mode.previews?.(services));
  }

  const leaderboards = leaderboardsOf(modes);
  const lifecycle = lifecycleOf(context, modes, leaderboards);
  for (const routes of [accountRoutes, passwordRoutes, deviceRoutes])
    routes(route, { context, sessions, lifecycle });
  defineFriendsFeed(context);
  friendRoutes(route, context);
  clubRoutes(route, context, lifecycle);
  serveNews(route, context, Object.values(modes));
  leaderboardRoutes(route, context, leaderboards, modes);
  awardRoutes(route, context, modes);
  profileRoutes(route, context, modes, leaderboards);
  moderationRoutes(route, context, modes);

  metrics.gauge('requests_waiting', 'Requests in line for the database', () => admission.waiting);
  metrics.gauge('full', 'Whether newcomers are told to wait', () => Number(capacity.isFull));
  metrics.gauge('database_up', 'Whether the database answers', () => Number(!health.isDown));
  metrics.gauge('pool_open', 'Connections to the database', () => db.pool.totalCount);
  metrics.gauge('pool_idle', 'Connections that are free', () => db.pool.idleCount);
  metrics.gauge('pool_waiting', 'Queries that wait for a connection', () => db.pool.waitingCount);
  if (config.metricsToken) metrics.serve(app, config.metricsToken);

  jobs.every(limits.pollMs, 'Checking the database', () => health.check());
  jobs.every(limits.pollMs, 'Reviewing the load', () => capacity.review());
  jobs.every(limits.pollMs, 'Catching up', () => feeds.catchUp());

  if (!config.databaseUrl) {
    jobs.every(VACUUM_MS, 'Vacuuming', () => vacuumBloatedTables(db.pool, clock.now()));
    jobs.every(VACUUM_MS, 'Freezing', () => freezeOldTables(db.pool, clock.now()));
    jobs.every(CHECKPOINT_MS, 'Checkpointing', () => checkpointIfDue(db.pool, config.dataDir));
  }
  jobs.every(limits.sweepMs, 'Sweeping', async () => {
    await applyDuePasswords(context);
    await sessions.sweep();
    await lifecycle.finishMerges();
    await sweepGuests(context);
    await sweepEmptyMatches(context);
    await sweepTries(context);
    await sweepThrottles(context);
  });

  await uptime.confirm(clock.now());
  app.addHook('onClose', async () => {
    await jobs.stop();
    health.close();
    await jobs.run('Leaving the cluster', () => presence.close());
  });
  return app;
}
