import { Refusal, type ClientMessage } from '@raiders/protocol';
import type { Database } from '../db/database.ts';
import { afterCommit, type Tx } from '../db/transaction.ts';
import type { Jobs } from '../ops/jobs.ts';
import type { Bus } from './bus.ts';
import type { Feed, Follower, Topics } from './feed.ts';

type Action = Extract<ClientMessage, { type: 'act' }>['action'];
type AnyFeed = Feed<unknown, unknown, unknown>;

/** What the feature that owns a kind of topic does for it. */
interface Owner<Opened> {
  open(key: string): Opened;
  /** Takes an action, whether or not its player follows the topic. */
  act?(key: string, playerId: string, action: Action): Promise<void>;
}

interface Kind extends Owner<AnyFeed> {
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
    bus.listen((topic, news) => this.#hear(topic, news));
  }

  /** Returns this node's open feeds of that kind, by key, which it keeps up to date. */
  define<Reading, News, Opened extends Feed<unknown, Reading, News>>(
    { name, versionSql }: Topics<Reading, News>,
    owner: Owner<Opened>,
  ): ReadonlyMap<string, Opened> {
    const feeds = new Map<string, Opened>();
    this.#kinds.set(name, { ...owner, versionSql, feeds });
    return feeds;
  }

  async follow(topic: string, follower: Follower): Promise<Feed> {
    const feed = this.#find(topic) ?? this.#open(topic);
    feed.arriving++;
    try {
      await feed.refresh();
      await feed.admit(follower);
      return feed;
    } finally {
      feed.arriving--;
      this.#closeIfUnused(feed);
    }
  }

  unfollow(feed: Feed, follower: Follower): void {
    feed.dismiss(follower);
    this.#closeIfUnused(feed);
  }

  async act(topic: string, playerId: string, action: Action): Promise<void> {
    const { kind, key } = this.#locate(topic);
    if (!kind.act) throw new Refusal('not-found');
    await kind.act(key, playerId, action);
  }

  /** Tells every node something that is not stored. */
  tell<News>(topics: Topics<unknown, News>, key: string, news: NoInfer<News>): void {
    this.#hear(topics.of(key), news);
    this.tellOthers(topics, key, news);
  }

  tellOthers<News>(topics: Topics<unknown, News>, key: string, news: NoInfer<News>): void {
    this.bus.publish(topics.of(key), news);
  }

  /**
   * Tells every node, once the transaction has committed, that a topic has changed. `latest` is
   * what its feed would now read, and spares this node that reading.
   */
  changed<Reading>(
    tx: Tx,
    topics: Topics<Reading, unknown>,
    key: string,
    latest?: NoInfer<Reading>,
  ): void {
    const topic = topics.of(key);
    afterCommit(tx, () => {
      const feed = this.#find(topic);
      if (feed) this.#refresh(feed, latest);
      this.bus.publish(topic, null);
    });
  }

  /** Finds, in one query, the changes whose news was lost. */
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
      // A newcomer has it read anyway, and in a crowd a second reading would lengthen the line.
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

  #hear(topic: string, news: unknown): void {
    const feed = this.#find(topic);
    if (feed && (news === null || !feed.hear?.(news))) this.#refresh(feed);
  }

  #refresh(feed: AnyFeed, latest?: unknown): void {
    void this.jobs.run('Refreshing a feed', async () => {
      try {
        await (latest && feed.adopt ? feed.adopt(latest) : feed.refresh());
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        for (const follower of feed.followers.keys()) {
          follower.refuse(error, feed.topic);
          this.unfollow(feed, follower);
        }
      }
    });
  }

  #closeIfUnused(feed: Feed): void {
    const { kind, key } = this.#locate(feed.topic);
    if (kind.feeds.get(key) !== feed || feed.arriving > 0 || feed.followers.size > 0) return;
    kind.feeds.delete(key);
    feed.close?.();
    this.bus.unsubscribe(feed.topic);
  }
}
