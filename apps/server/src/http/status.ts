import type { AddressInfo } from 'node:net';
import { Refusal } from '@raiders/protocol';
import type { FastifyInstance } from 'fastify';
import { DiskFull } from '../db/disk.ts';
import type { Config } from '../ops/config.ts';
import type { Health } from '../ops/health.ts';
import { isOwnComputer, lanUrls } from './addresses.ts';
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
      if (await health.check()) return { status: 'ok' };
      // Anyone may ask, so the folder is named in the log alone.
      const full = health.failure instanceof DiskFull;
      throw new Refusal('unavailable', full ? "The database's disk is full." : undefined);
    },
  );

  route('GET /api/server', async ({ request }) => {
    const ownComputer = isOwnComputer(request);
    const { port } = app.server.address() as AddressInfo;
    return {
      publicUrl: config.publicUrl ?? null,
      lanUrls: ownComputer ? lanUrls(config.host, port) : [],
      ownComputer,
    };
  });
}
