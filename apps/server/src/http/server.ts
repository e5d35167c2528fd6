import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import { ERRORS, overLimit, Refusal } from '@raiders/protocol';
import Fastify, {
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
} from 'fastify-type-provider-zod';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Config } from '../ops/config.ts';
import type { Metrics } from '../ops/metrics.ts';
import { addressOf, isOwnOrigin, withoutPorts } from './addresses.ts';
import { readableUrl } from './links.ts';
import { errorBody, logLimit, refusalFor } from './refusals.ts';
import { asksForSocket, SocketsOnlyRequest } from './upgrades.ts';

/** How long a stop waits for requests in flight. */
const REQUESTS_MS = 3000;

const ABOUT =
  'A player is known by the session cookie that `POST /api/guests` or a sign-in sets. A missing ' +
  'body counts as `{}`. Moves go over the WebSocket, which docs/protocol.md describes.';

const PROXY_IGNORED =
  'A request came through a proxy that is not trusted, so all its visitors share the limits of one ' +
  'address. If the proxy is yours, set TRUST_PROXY to its address.';
const FOREIGN_ORIGIN =
  'A request was refused, since its Origin differs from its Host. If players cannot play, set ' +
  'PUBLIC_URL, or have your proxy pass the Host on with its port. In nginx, set: ' +
  'proxy_set_header Host $http_host;';

/** A server with what every route needs: bounds, headers, the Origin check and typed errors. */
export async function createHttp(
  { limits, trustProxy, publicUrl }: Config,
  log: FastifyBaseLogger,
  metrics: Metrics,
): Promise<FastifyInstance> {
  const sendError = errorSender(log, metrics);
  const app = Fastify({
    loggerInstance: log,
    http: { IncomingMessage: SocketsOnlyRequest },
    bodyLimit: limits.bodyBytes,
    requestTimeout: 30_000,
    // Longer than any proxy's idle time, or a proxy would send requests into connections that we
    // are closing. Caddy waits two minutes, and Google's balancer ten.
    keepAliveTimeout: 620_000,
    // A request that meets a stopping node is served, and its connection then closed.
    return503OnClosing: false,
    forceCloseConnections: 'idle',
    routerOptions: { maxParamLength: 1000, ignoreTrailingSlash: true },
    trustProxy: typeof trustProxy === 'number' ? (_, hop) => hop < trustProxy : trustProxy,
    frameworkErrors: sendError,
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendError);
  drainOnClose(app);

  // A missing body means `{}`, whether or not it is labelled as JSON.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, text, done) => parseJson(request, text || '{}', done),
  );
  app.addHook('preValidation', async (request) => {
    request.body ??= {};
  });

  app.addHook('onRequest', async ({ raw: { headers } }) => {
    if (!headers['x-forwarded-for']) return;
    headers['x-forwarded-for'] = withoutPorts(String(headers['x-forwarded-for']));
    if (trustProxy === 0) log.warn(PROXY_IGNORED);
  });

  await app.register(cookie);
  await app.register(helmet, {
    // The pages carry the rest of their policy, with hashes, in a meta tag.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: helmet.contentSecurityPolicy.dangerouslyDisableDefaultSrc,
        frameAncestors: ["'none'"],
      },
    },
    // Over plain http on a LAN, browsers answer these two with console errors.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: { includeSubDomains: false },
    // Under `no-referrer`, some browsers name the origin of our own requests as `null`.
    referrerPolicy: { policy: 'same-origin' },
    frameguard: { action: 'deny' },
  });
  await app.register(rateLimit, {
    max: limits.requestsPerMinute,
    timeWindow: 60_000,
    keyGenerator: addressOf,
    allowList: (request) => !request.routeOptions.url?.startsWith('/api/'),
    errorResponseBuilder: () => overLimit('requestsPerMinute'),
  });
  await app.register(swagger, {
    openapi: { info: { title: 'Treasure Raiders', version: manifest.version, description: ABOUT } },
    transform: jsonSchemaTransform,
  });

  app.addHook('onRequest', async (request) => {
    const onlyReads =
      (request.method === 'GET' || request.method === 'HEAD') && !asksForSocket(request.raw);
    if (onlyReads || isOwnOrigin(request, publicUrl)) return;
    log.warn(FOREIGN_ORIGIN);
    throw new Refusal('foreign-origin');
  });
  app.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
  return app;
}

/** Whether this is a person opening a page, who should not be shown JSON. */
const isVisit = ({ method, url, headers }: FastifyRequest) =>
  method === 'GET' && !/^\/(api\/|$)/.test(url) && !!headers.accept?.includes('text/html');

function errorSender(log: FastifyBaseLogger, metrics: Metrics) {
  return (error: FastifyError, request: FastifyRequest, reply: FastifyReply): void => {
    const { statusCode = 500, message } = error;
    const refusal =
      statusCode >= 500
        ? refusalFor(error)
        : statusCode === 413
          ? new Refusal('too-large')
          : new Refusal('malformed', message);
    if (refusal.code === 'internal') request.log.error({ err: error }, 'A request failed');
    metrics.refusals.inc({ code: refusal.code });
    logLimit(log, refusal);
    if (refusal.code === 'malformed' && isVisit(request))
      return void reply.redirect(readableUrl(request.url), 302);
    // Node no longer tracks a connection that asked for an upgrade, so no timeout would ever close
    // it.
    if (asksForSocket(request.raw)) reply.raw.once('finish', () => request.raw.socket.destroy());
    void reply.code(ERRORS[refusal.code][0]).send(errorBody(refusal));
  };
}

/**
 * When it stops listening, Node closes only the connections that are idle at that moment. This
 * closes the rest.
 */
function drainOnClose(app: FastifyInstance): void {
  let timers: NodeJS.Timeout[] = [];
  app.addHook('preClose', async () => {
    timers = [
      setInterval(() => app.server.closeIdleConnections(), 50),
      setTimeout(() => app.server.closeAllConnections(), REQUESTS_MS),
    ];
  });
  app.addHook('onClose', async () => timers.forEach(clearTimeout));
}
