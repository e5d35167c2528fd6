import { isIP } from 'node:net';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { newId } from '../ops/random.ts';

/**
 * Carries updates to the other nodes. It only lowers latency: if a message is lost, `Feeds` finds
 * the change in the database. Messages are plain JSON.
 */
export interface Bus {
  publish(topic: string, message: unknown): void;
  /** A node has one listener, for all the topics that it subscribes to. */
  listen(listener: (topic: string, message: unknown) => void): void;
  subscribe(topic: string): void;
  unsubscribe(topic: string): void;
  close(): void;
}

/** For a node that is alone, or that learns of the others' changes by polling. */
export const NO_BUS: Bus = {
  publish() {},
  listen() {},
  subscribe() {},
  unsubscribe() {},
  close() {},
};

const PREFIX = 'raiders:';
const RETRY_MS = 500;
const PING_MS = 2000;
/** A connection that has not answered for this long is dropped, along with its pending commands. */
const SILENCE_MS = 5000;

/** The bus across nodes, on Redis or Valkey. While that is down, updates reach only this node. */
export function redisBus(url: string, log: Logger): Bus {
  const nodeId = newId();
  const channels = new Set<string>();
  const publisher = connect(url, log);
  const subscriber = connect(url, log);

  subscriber.on('ready', () => {
    log.info('Redis is connected');
    for (const channel of channels) subscriber.subscribe(channel).catch(ignore);
  });

  return {
    publish(topic, message) {
      if (publisher.status === 'ready')
        publisher.publish(PREFIX + topic, `${nodeId} ${JSON.stringify(message)}`).catch(ignore);
    },
    listen(listener) {
      subscriber.on('message', (channel: string, text: string) => {
        if (text.startsWith(nodeId)) return;
        try {
          listener(channel.slice(PREFIX.length), JSON.parse(text.slice(text.indexOf(' '))));
        } catch (err) {
          log.warn({ err }, 'A message from Redis made no sense');
        }
      });
    },
    subscribe(topic) {
      channels.add(PREFIX + topic);
      if (subscriber.status === 'ready') subscriber.subscribe(PREFIX + topic).catch(ignore);
    },
    unsubscribe(topic) {
      channels.delete(PREFIX + topic);
      if (subscriber.status === 'ready') subscriber.unsubscribe(PREFIX + topic).catch(ignore);
    },
    close() {
      publisher.disconnect();
      subscriber.disconnect();
    },
  };
}

/** Nothing is queued or sent again: by the time Redis is back, polling has found the change. */
function connect(url: string, log: Logger): Redis {
  const { protocol, hostname } = new URL(url);
  // Send the host name for SNI, which does not allow an IP address.
  const servername = isIP(hostname.replace(/[[\]]/g, '')) ? undefined : hostname;
  const redis = new Redis(url, {
    ...(protocol === 'rediss:' && { tls: { servername } }),
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    maxRetriesPerRequest: 0,
    retryStrategy: () => RETRY_MS,
    socketTimeout: SILENCE_MS,
    disconnectTimeout: 100,
  });
  redis.on('error', (err) =>
    log.warn({ err }, 'Redis is away, so updates from other nodes take up to a second'),
  );
  const pinging = setInterval(() => redis.ping().catch(ignore), PING_MS).unref();
  return redis.once('end', () => clearInterval(pinging));
}

/** The connection's own error is what gets logged. */
function ignore(): void {}
