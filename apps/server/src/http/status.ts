import type { AddressInfo } from 'node:net';
import { Refusal } from '@raiders/protocol';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../ops/config.ts';
import type { Health } from '../ops/health.ts';
import { isLoopback, lanUrls } from './addresses.ts';
import type { Route } from './routes.ts';

export function statusRoutes(
  app: FastifyInstance,
  route: Route,
  health: Health,
  config: Config,
): void {
  app.get(
    '/healthz',
    { schema: { summary: 'Whether this node reaches its database' } },
    async () => {
      if (!(await health.check())) throw new Refusal('unavailable');
      return { status: 'ok' };
    },
  );

  route('GET /api/server', async ({ request }) => {
    // A tunnel connects from this computer too, but under another host name.
    const local = isLoopback(request.ip) && isLoopback(request.hostname);
    const { port } = app.server.address() as AddressInfo;
    return {
      publicUrl: config.publicUrl ?? null,
      lanUrls: local ? lanUrls(config.host, port) : [],
    };
  });
}
