import type { Player } from '@raiders/engine';
import {
  ClientMessage,
  CLOSE_SIGNED_OUT,
  overLimit,
  Refusal,
  type ErrorCode,
  type Limits,
  type Move,
  type ServerMessage,
} from '@raiders/protocol';
import type { FastifyBaseLogger } from 'fastify';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { errorBody, refusalFor } from '../http/refusals.ts';
import type { Device } from '../http/routes.ts';
import type { Capacity } from '../ops/capacity.ts';
import type { Health } from '../ops/health.ts';
import type { Jobs } from '../ops/jobs.ts';
import type { Metrics } from '../ops/metrics.ts';
import type { WallClock } from '../ops/time.ts';
import type { Feed, Subscriber } from './feed.ts';
import type { Feeds } from './feeds.ts';
import type { Presence, Visit } from './presence.ts';

export interface SocketServices {
  readonly feeds: Feeds;
  readonly presence: Presence;
  readonly capacity: Capacity;
  readonly jobs: Jobs;
  readonly clock: WallClock;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly health: Health;
  readonly log: FastifyBaseLogger;
  /** Names the web app that this node serves. */
  readonly build: string;
}

/** Who is behind a socket. */
export interface Caller {
  readonly player: Player;
  readonly banned: boolean;
  readonly device: Device;
  /** The session's topic. The socket follows it, and so is closed when the session ends. */
  readonly topic: string;
}

export const CLOSE_RESTARTING = 1012;
const CLOSE_TRY_AGAIN = 1013;

/** Refusals that end the socket. After all but the first two, the client reconnects and resends. */
const CLOSE_CODES: Partial<Record<ErrorCode, number>> = {
  'no-session': CLOSE_SIGNED_OUT,
  banned: CLOSE_SIGNED_OUT,
  'too-fast': CLOSE_TRY_AGAIN,
  unavailable: CLOSE_TRY_AGAIN,
  internal: CLOSE_TRY_AGAIN,
};

export function refuseSocket(socket: WebSocket, refusal: Refusal): void {
  socket.send(JSON.stringify({ type: 'refused', ...errorBody(refusal) } satisfies ServerMessage));
  socket.close(CLOSE_CODES[refusal.code] ?? CLOSE_TRY_AGAIN);
}

/** One player's socket: checks each message's size, rate and schema, and hands it on. */
export class Peer implements Subscriber {
  readonly playerId: string;
  readonly isGuest: boolean;
  readonly deviceId: string;
  readonly #visit: Visit;
  #following: readonly Feed[] = [];
  #tokens: number;
  #refilledAt = performance.now();
  #heard = true;
  /** Messages that need the database are queued, so that they take effect in the order sent. */
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(
    private readonly socket: WebSocket,
    readonly address: string,
    { player, device, topic }: Caller,
    private readonly services: SocketServices,
  ) {
    const { limits, presence, build } = services;
    this.playerId = player.id;
    this.isGuest = player.guest;
    this.deviceId = device.id;
    this.#tokens = limits.messageBurst;
    this.#visit = presence.arrive(player.id, null);
    this.send({ type: 'hello', player, build });
    this.#enqueue(() => this.#follow(topic));
  }

  send(message: ServerMessage): void {
    if (this.socket.bufferedAmount > this.services.limits.unsentBytes) this.socket.terminate();
    else if (this.#isOpen) this.socket.send(JSON.stringify(message));
  }

  refuse(error: unknown, topic?: string, seq?: number): void {
    const refusal = refusalFor(error);
    if (refusal.code === 'internal') this.services.log.error({ err: error }, 'A message failed');
    if (!this.#isOpen) return;
    this.services.metrics.refusals.inc({ code: refusal.code });
    if (CLOSE_CODES[refusal.code]) refuseSocket(this.socket, refusal);
    else this.send({ type: 'refused', ...errorBody(refusal), topic, seq });
  }

  close(code: number): void {
    this.socket.close(code);
  }

  /** Drops a socket that has been silent since the last check, in spite of a ping. */
  checkHeartbeat(): void {
    if (!this.#heard) return this.socket.terminate();
    this.#heard = false;
    this.socket.ping();
  }

  /** Pings and pongs count toward the rate too. Only a pong shows that the peer is reading. */
  countFrame({ alive } = { alive: false }): void {
    if (!this.#spendToken()) this.socket.terminate();
    else if (alive) this.#heard = true;
  }

  /** Called once the socket has closed. */
  depart(): void {
    const { feeds, presence } = this.services;
    presence.depart(this.#visit);
    this.#enqueue(() => this.#following.forEach((feed) => feeds.unfollow(feed, this)));
  }

  receive(data: Buffer): void {
    if (!this.#isOpen) return;
    const { limits, clock } = this.services;
    this.#heard = true;
    if (!this.#spendToken() || this.#waiting >= limits.messageBurst)
      return this.refuse(overLimit('messagesPerSecond'));
    if (data.length > limits.messageBytes) return this.refuse(new Refusal('too-large'));
    const message = parseMessage(data);
    if (!message) return this.refuse(new Refusal('malformed'));

    if (message.type === 'ping') {
      return this.services.health.isDown
        ? this.refuse(new Refusal('unavailable'))
        : this.send({ type: 'pong' });
    }
    const now = clock.now();
    if (message.type === 'move' && this.#waiting === 0) this.#move(message, now);
    else this.#enqueue(() => this.#handle(message, now), message.topic);
  }

  get #isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  async #handle(message: Exclude<ClientMessage, { type: 'ping' }>, now: number): Promise<void> {
    const { feeds } = this.services;
    if (!this.#isOpen) return;
    // A topic with no key is the player's own.
    const topic = message.topic.includes(':') ? message.topic : `${message.topic}:${this.playerId}`;
    switch (message.type) {
      case 'move':
        return this.#move(message, now);
      case 'act':
        return feeds.act(topic, this.playerId, message.action);
      case 'follow':
        return this.#follow(topic);
      case 'unfollow': {
        const feed = this.#feedOf(topic);
        this.#following = this.#following.filter((other) => other !== feed);
        if (feed) feeds.unfollow(feed, this);
      }
    }
  }

  async #follow(topic: string): Promise<void> {
    const { feeds, limits } = this.services;
    // The session's own topic is not counted.
    if (!this.#feedOf(topic) && this.#following.length > limits.topicsPerSocket)
      throw overLimit('topicsPerSocket');
    const feed = await feeds.follow(topic, this);
    this.#following = this.#following.filter((other) => other.topic !== topic).concat(feed);
  }

  #feedOf(topic: string): Feed | undefined {
    return this.#following.find((feed) => feed.topic === topic);
  }

  #move(move: Move, now: number): void {
    try {
      const feed = this.#feedOf(move.topic);
      if (!feed?.move) throw new Refusal('not-following');
      feed.move(this, move, now);
    } catch (error) {
      this.refuse(error, move.topic, move.seq);
    }
  }

  #enqueue(work: () => unknown, topic?: string): void {
    this.#waiting++;
    this.#queue = this.services.jobs.run('Handling a message', () =>
      this.#queue
        .then(work)
        .catch((error: unknown) => this.refuse(error, topic))
        .then(() => this.#waiting--),
    );
  }

  #spendToken(): boolean {
    const { messagesPerSecond, messageBurst } = this.services.limits;
    const now = performance.now();
    const earned = ((now - this.#refilledAt) / 1000) * messagesPerSecond;
    this.#tokens = Math.min(messageBurst, this.#tokens + earned) - 1;
    this.#refilledAt = now;
    return this.#tokens >= 0;
  }
}

const Incoming = z.compile(ClientMessage);

function parseMessage(data: Buffer): ClientMessage | undefined {
  try {
    return Incoming.safeParse(JSON.parse(data.toString())).data;
  } catch {
    return undefined;
  }
}
