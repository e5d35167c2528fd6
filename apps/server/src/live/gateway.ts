import websocket from '@fastify/websocket';
import { overLimit, Refusal, SOCKET_PATH } from '@raiders/protocol';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { addressOf } from '../http/addresses.ts';
import { logLimit } from '../http/refusals.ts';
import { CLOSE_RESTARTING, Peer, refuseSocket, type Caller, type SocketServices } from './peer.ts';

/** A message past this is cut off unread. Up to it, one that is too large gets a typed refusal. */
const HARD_LIMIT_BYTES = 64 * 1024;

const UPGRADE_DROPPED =
  'Nobody can play through a proxy that drops the Upgrade header. Turn on its WebSocket support. ' +
  'In nginx, set: proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; ' +
  'proxy_set_header Connection upgrade;';

interface Upgrade {
  readonly caller: Caller | null;
  readonly admitted: boolean;
  readonly reply: FastifyReply;
}

/** Accepts sockets, within the limits, and drops those that have gone silent. */
export async function serveSockets(
  app: FastifyInstance,
  identify: (request: FastifyRequest) => Promise<Caller | null>,
  services: SocketServices,
): Promise<void> {
  const { limits, jobs, metrics, capacity, log } = services;
  const peers = new Map<WebSocket, Peer>();
  const byAddress = new Map<string, number>();
  const upgrades = new WeakMap<FastifyRequest, Upgrade>();
  let stopping = false;

  function count({ address, playerId }: Peer, change: 1 | -1): void {
    const total = (byAddress.get(address) ?? 0) + change;
    if (total > 0) byAddress.set(address, total);
    else byAddress.delete(address);
    capacity.countSocket(playerId, change);
  }

  // All sockets share these listeners, since closures of their own would take 600 bytes each.
  function onMessage(this: WebSocket, data: Buffer): void {
    peers.get(this)?.receive(data);
  }
  function onPing(this: WebSocket): void {
    peers.get(this)?.countFrame();
  }
  function onPong(this: WebSocket): void {
    peers.get(this)?.countFrame({ alive: true });
  }
  function onClose(this: WebSocket): void {
    const peer = peers.get(this);
    if (!peer) return;
    peers.delete(this);
    count(peer, -1);
    peer.depart();
  }

  function accept(socket: WebSocket, caller: Caller, address: string): void {
    const peer = new Peer(socket, address, caller, services);
    peers.set(socket, peer);
    count(peer, 1);
    socket.on('message', onMessage).on('ping', onPing).on('pong', onPong).on('close', onClose);
  }

  await app.register(websocket, {
    // Without `closeTimeout`, a peer that never answers holds a closing socket for 30 s. It is
    // spread in because the types of `ws` lack it.
    options: { maxPayload: HARD_LIMIT_BYTES, clientTracking: false, ...{ closeTimeout: 1000 } },
    errorHandler: (_, socket) => socket.close(),
    async preClose() {
      stopping = true;
      for (const peer of peers.values()) peer.close(CLOSE_RESTARTING);
    },
  });

  app.get(
    SOCKET_PATH,
    {
      websocket: true,
      schema: { hide: true },
      async preValidation(request, reply) {
        // This is a browser's handshake from which a proxy has removed the Upgrade header.
        if (!request.ws && request.headers['sec-websocket-key']) request.log.warn(UPGRADE_DROPPED);
        const caller = await identify(request);
        upgrades.set(request, {
          caller,
          admitted: await capacity.admits(caller?.player.id),
          reply,
        });
      },
    },
    (socket, request) => {
      if (stopping) return socket.close(CLOSE_RESTARTING);
      // Refusals are sent over the socket, since a browser cannot read why an upgrade failed.
      const refuse = (refusal: Refusal) => {
        metrics.refusals.inc({ code: refusal.code });
        logLimit(log, refusal);
        refuseSocket(socket, refusal);
      };
      const { caller, admitted, reply } = upgrades.get(request) ?? {};
      if (!caller || !reply) return refuse(new Refusal('no-session'));
      if (caller.banned) return refuse(new Refusal('banned'));
      if (!admitted) return refuse(new Refusal('busy'));

      const address = addressOf(request);
      const counts = [
        ['socketsPerPlayer', capacity.socketsOf(caller.player.id)],
        ['socketsPerAddress', byAddress.get(address) ?? 0],
        ['socketsPerNode', peers.size],
      ] as const;
      const reached = counts.find(([limit, count]) => count >= limits[limit]);
      if (reached) return refuse(overLimit(reached[0]));

      forgetRequest(socket, reply);
      accept(socket, caller, address);
    },
  );

  jobs.every(limits.heartbeatMs, 'Checking sockets', () =>
    peers.forEach((peer) => peer.checkHeartbeat()),
  );
  metrics.gauge('sockets', 'Open sockets', () => peers.size);
}

/** Fastify would keep the upgrade's request and reply, 4 KB, for as long as the socket is open. */
function forgetRequest(socket: WebSocket, { raw }: FastifyReply): void {
  socket.removeAllListeners('error').on('error', closeOnError);
  if (raw.socket) raw.detachSocket(raw.socket);
}

function closeOnError(this: WebSocket): void {
  this.close();
}
