import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type { Bus } from './bus.ts';
import { newId } from './random.ts';

const PREFIX = 'raiders:';
const RETRY_MS = 500;
const PING_MS = 2000;
/** A connection that owes an answer for this long is dropped, with all that waits on it. */
const SILENCE_MS = 5000;

/** The bus across nodes, on Redis or Valkey. While that is away, news stays on this node. */
export function redisBus(url: string, log: Logger): Bus {
  const nodeId = newId();
  const channels = new Set<string>();
  const [publisher, subscriber] = [connect(url, log), connect(url, log)];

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
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    maxRetriesPerRequest: 0,
    retryStrategy: () => RETRY_MS,
    socketTimeout: SILENCE_MS,
    disconnectTimeout: 100,
  });
  redis.on('error', (err) =>
    log.warn({ err }, 'Redis is away, so news from other nodes takes up to a second'),
  );
  const pulse = setInterval(() => redis.ping().catch(ignore), PING_MS).unref();
  return redis.once('end', () => clearInterval(pulse));
}

/** The connection's own error is what gets logged. */
function ignore(): void {}
