import websocket from '@fastify/websocket';
import { Refusal, SOCKET_PATH } from '@raiders/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Session, Sessions } from '../accounts/sessions.ts';
import { addressOf } from '../platform/addresses.ts';
import { CLOSE_RESTARTING, Peer, turnAway, type Services } from './peer.ts';

/** A message past this is cut off unread. Up to it, one that is too large gets a typed refusal. */
const HARD_LIMIT_BYTES = 64 * 1024;

/** Accepts sockets, within the limits, and drops those that have gone silent. */
export async function serveSockets(
  app: FastifyInstance,
  sessions: Sessions,
  services: Services,
): Promise<ReadonlySet<Peer>> {
  const { limits, jobs } = services.context;
  const peers = new Set<Peer>();
  const counts = new Map<string, number>();
  const identities = new WeakMap<FastifyRequest, Session | null>();

  function count(key: string, change: number): number {
    const total = (counts.get(key) ?? 0) + change;
    if (total > 0) counts.set(key, total);
    else counts.delete(key);
    return total;
  }

  await app.register(websocket, {
    // Without `closeTimeout`, a peer that never answers holds a closing socket for 30 s.
    options: { maxPayload: HARD_LIMIT_BYTES, ...{ closeTimeout: 1000 } },
    errorHandler: (_, socket) => socket.close(),
    async preClose() {
      for (const peer of peers) peer.close(CLOSE_RESTARTING);
    },
  });

  app.get(
    SOCKET_PATH,
    {
      websocket: true,
      schema: { hide: true },
      preValidation: async (request) => void identities.set(request, await sessions.find(request)),
    },
    (socket, request) => {
      // Turned away over the socket, since a browser cannot read why an upgrade failed.
      const session = identities.get(request);
      if (!session) return turnAway(socket, new Refusal('no-session'));

      const address = addressOf(request);
      const playerId = session.player.id;
      const crowded =
        count(address, 0) >= limits.socketsPerAddress ||
        count(playerId, 0) >= limits.socketsPerPlayer ||
        peers.size >= limits.socketsPerNode;
      if (crowded) return turnAway(socket, new Refusal('too-many'));

      const peer = new Peer(socket, session, services);
      peers.add(peer);
      count(address, 1);
      count(playerId, 1);
      socket.once('close', () => {
        peers.delete(peer);
        count(address, -1);
        count(playerId, -1);
      });
    },
  );

  jobs.every(limits.heartbeatMs, 'Checking sockets', () =>
    peers.forEach((peer) => peer.checkPulse()),
  );
  return peers;
}
