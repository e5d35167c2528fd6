import { Refusal, type ClientMessage } from '@raiders/protocol';
import type { Database } from '../db/database.ts';
import { afterCommit, type SqlTx } from '../db/transaction.ts';
import type { Jobs } from '../ops/jobs.ts';
import type { Bus } from './bus.ts';
import type { Feed, Subscriber, Topics } from './feed.ts';

type Action = Extract<ClientMessage, { type: 'act' }>['action'];
type AnyFeed = Feed<unknown, unknown, unknown>;

/** What a feature supplies for a kind of topic. */
interface TopicHandler<Opened> {
  open(key: string): Opened;
  /** Takes an action, whether or not its player follows the topic. */
  act?(key: string, playerId: string, action: Action): Promise<void>;
}

interface Kind extends TopicHandler<AnyFeed> {
  readonly versionSql: string;
  readonly feeds: Map<string, AnyFeed>;
}

/** The feeds that this node's sockets follow, by topic. */
export class Feeds {
  readonly #kinds = new Map<string, Kind>();

  constructor(
    private readonly db: Database,
    private readonly bus: Bus,
    private readonly jobs: Jobs,
  ) {
    bus.listen((topic, update) => this.#receive(topic, update));
  }

  /**
   * Registers a kind of topic. Returns a live map of this node's open feeds of that kind, by key.
   */
  define<Snapshot, Update, Opened extends Feed<unknown, Snapshot, Update>>(
    { name, versionSql }: Topics<Snapshot, Update>,
    handler: TopicHandler<Opened>,
  ): ReadonlyMap<string, Opened> {
    const feeds = new Map<string, Opened>();
    this.#kinds.set(name, { ...handler, versionSql, feeds });
    return feeds;
  }

  async follow(topic: string, subscriber: Subscriber): Promise<Feed> {
    const feed = this.#find(topic) ?? this.#open(topic);
    feed.arriving++;
    try {
      await feed.refresh();
      await feed.addSubscriber(subscriber);
      return feed;
    } finally {
      feed.arriving--;
      this.#closeIfUnused(feed);
    }
  }

  unfollow(feed: Feed, subscriber: Subscriber): void {
    feed.removeSubscriber(subscriber);
    this.#closeIfUnused(feed);
  }

  async act(topic: string, playerId: string, action: Action): Promise<void> {
    const { kind, key } = this.#locate(topic);
    if (!kind.act) throw new Refusal('not-found');
    await kind.act(key, playerId, action);
  }

  /** Sends every node an update that is not stored. */
  publish<Update>(topics: Topics<unknown, Update>, key: string, update: NoInfer<Update>): void {
    this.#receive(topics.of(key), update);
    this.publishToOthers(topics, key, update);
  }

  publishToOthers<Update>(
    topics: Topics<unknown, Update>,
    key: string,
    update: NoInfer<Update>,
  ): void {
    this.bus.publish(topics.of(key), update);
  }

  /**
   * Tells every node, once the transaction has committed, that a topic has changed. Passing the new
   * state as `latest` saves this node from reading it back.
   */
  changed<Snapshot>(
    tx: SqlTx,
    topics: Topics<Snapshot, unknown>,
    key: string,
    latest?: NoInfer<Snapshot>,
  ): void {
    const topic = topics.of(key);
    afterCommit(tx, () => {
      const feed = this.#find(topic);
      if (feed) this.#refresh(feed, latest);
      this.bus.publish(topic, null);
    });
  }

  /**
   * Compares all feeds' versions with the database in one query, and refreshes those that missed an
   * update.
   */
  async catchUp(): Promise<void> {
    const selects: string[] = [];
    const values: string[] = [];
    for (const [name, { versionSql, feeds }] of this.#kinds) {
      // No key has a comma, and the driver is slow to write an array of thousands.
      const keys = values.push([...feeds.keys()].join());
      const versions = values.push([...feeds.values()].map(({ version }) => version).join());
      selects.push(`SELECT '${name}:' || key AS topic, current.version::int
        FROM unnest(string_to_array($${keys}, ','), string_to_array($${versions}, ',')::int[]) AS followed(key, known)
        LEFT JOIN LATERAL (${versionSql}) AS current(version) ON true
        WHERE current.version IS DISTINCT FROM known`);
    }

    const { rows } = await this.db.pool.query<{ topic: string; version: number | null }>(
      selects.join(' UNION ALL '),
      values,
    );
    for (const { topic, version } of rows) {
      const feed = this.#find(topic);
      // A subscriber who is being added refreshes the feed anyway, and under load a second read
      // would only add to the queue.
      if (!feed || feed.arriving > 0) continue;
      if (version === null || version > feed.version) this.#refresh(feed);
    }
  }

  #locate(topic: string) {
    const [name = '', key = ''] = topic.split(':');
    const kind = this.#kinds.get(name);
    if (!kind) throw new Refusal('not-found');
    return { kind, key };
  }

  #find(topic: string): AnyFeed | undefined {
    const { kind, key } = this.#locate(topic);
    return kind.feeds.get(key);
  }

  #open(topic: string): AnyFeed {
    const { kind, key } = this.#locate(topic);
    const feed = kind.open(key);
    kind.feeds.set(key, feed);
    this.bus.subscribe(topic);
    return feed;
  }

  #receive(topic: string, update: unknown): void {
    const feed = this.#find(topic);
    if (feed && (update === null || !feed.receive?.(update))) this.#refresh(feed);
  }

  #refresh(feed: AnyFeed, latest?: unknown): void {
    void this.jobs.run('Refreshing a feed', async () => {
      try {
        await (latest && feed.applySnapshot ? feed.applySnapshot(latest) : feed.refresh());
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        for (const subscriber of feed.subscribers.keys()) {
          subscriber.refuse(error, feed.topic);
          this.unfollow(feed, subscriber);
        }
      }
    });
  }

  #closeIfUnused(feed: Feed): void {
    const { kind, key } = this.#locate(feed.topic);
    if (kind.feeds.get(key) !== feed || feed.arriving > 0 || feed.subscribers.size > 0) return;
    kind.feeds.delete(key);
    feed.close?.();
    this.bus.unsubscribe(feed.topic);
  }
}
